### Building and running a program.
