// The library reads a word into a `char` array where no sanitizer can see it. This overload wins.

#include <cstring>
#include <istream>
#include <string>

inline std::istream &operator>>(std::istream &in, char *word) {
    if (in.width() > 0) in.width(in.width() - 1);
    std::string text;
    if (in >> text) std::memcpy(word, text.c_str(), text.size() + 1);
    return in;
}
