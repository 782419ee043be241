// What older compilers, and Microsoft's, have.

#ifndef _WIN32
#define __int64 long long
#define _int64 long long
#endif

#ifdef __cplusplus
extern "C"
#endif
char *gets(char *);
