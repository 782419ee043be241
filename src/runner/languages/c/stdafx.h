// Stands in for the precompiled header of a Visual Studio project.

#include <stdio.h>
