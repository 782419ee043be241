// Comes after a learner's C++ function, in the same translation unit. See `call.hpp`.

#undef main
#undef int
#undef call

int main() { parlor::call(&PARLOR_FUNCTION); }
