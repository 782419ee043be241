// Comes before a learner's C++ function, and so is safe from their macros. `call.cpp` comes after.
//
// The function's own signature decides how each argument is read from JSON. PARLOR_TYPES names as
// many types as it has parameters, which picks it out from among its overloads.

#include <cstdio>
#include <cstdlib>
#include <string>
#include <tuple>
#include <type_traits>
#include <vector>

// A pointer to a method of a small class looks to GCC like a step out of bounds.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Warray-bounds"

namespace parlor {

const int UNUSABLE = 78;

class Reader {
  public:
    Reader() {
        char block[1 << 12];
        while (std::size_t length = std::fread(block, 1, sizeof block, stdin)) text.append(block, length);
    }

    template <class T> T value() {
        T result{};
        read(result);
        return result;
    }

  private:
    std::string text;
    std::size_t at = 0;

    // Moves past spaces and commas, to the start of a value or the end of a list.
    char next() {
        at = text.find_first_not_of(" ,\t\r\n", at);
        require(at != std::string::npos);
        return text[at];
    }

    void require(bool fits) {
        if (fits) return;
        const char *rest = at < text.size() ? &text[at] : "";
        std::fprintf(stderr, "the types of the function's parameters cannot take %.60s\n", rest);
        std::exit(UNUSABLE);
    }

    template <class T> void read(T &number) {
        static_assert(std::is_arithmetic<T>::value, "a parameter must be a number, a string or a vector");
        char first = next(), *end;
        if (first == '"' || first == 't' || first == 'f') {
            bool is_true = text.compare(at + (first == '"'), 4, "true") == 0;
            require(std::is_same<T, bool>::value);
            number = is_true;
            at = text.find_first_of(",]\n", at);
            return;
        }
        long double real = std::strtold(&text[at], &end);
        if (std::is_floating_point<T>::value) {
            number = static_cast<T>(std::is_same<T, double>::value ? std::strtod(&text[at], &end) : real);
        } else {
            number = first == '-' ? static_cast<T>(std::strtoll(&text[at], &end, 10))
                                  : static_cast<T>(std::strtoull(&text[at], &end, 10));
            require(static_cast<long double>(number) == real);
        }
        require(end != &text[at]);
        at = end - &text[0];
    }

    void read(char &letter) {
        std::string word = value<std::string>();
        require(word.size() == 1);
        letter = word[0];
    }

    void read(std::string &word) {
        require(next() == '"');
        for (at++; text[at] != '"'; at++) {
            if (text[at] != '\\') {
                word += text[at];
            } else if (text[++at] == 'u') {
                word += static_cast<char>(std::strtol(text.substr(at + 1, 4).c_str(), nullptr, 16));
                at += 4;
            } else {
                word += "\b\f\n\r\t\"\\/"[std::string("bfnrt\"\\/").find(text[at])];
            }
        }
        at++;
    }

    // A row of a grid may be wanted as its characters.
    void read(std::vector<char> &letters) {
        if (next() == '[') return read_list(letters);
        std::string word = value<std::string>();
        letters.assign(word.begin(), word.end());
    }

    template <class T> void read(std::vector<T> &items) { read_list(items); }

    template <class T> void read_list(std::vector<T> &items) {
        require(next() == '[');
        for (at++; next() != ']';) items.push_back(value<T>());
        at++;
    }
};

struct Writer {
    std::FILE *file = std::fopen("../output", "a");

    void put(bool truth) { std::fputs(truth ? "true" : "false", file); }
    void put(char letter) { put(std::string(1, letter)); }
    void put(const char *word) { put(std::string(word)); }

    void put(const std::string &word) {
        std::fputc('"', file);
        for (unsigned char letter : word) {
            bool is_plain = letter >= ' ' && letter != '"' && letter != '\\';
            std::fprintf(file, is_plain ? "%c" : "\\u%04x", letter);
        }
        std::fputc('"', file);
    }

    template <class T> void put(const T &number) {
        if (std::is_floating_point<T>::value) {
            std::fprintf(file, "%.17g", static_cast<double>(number));
        } else {
            std::fputs(number < T() ? std::to_string(static_cast<long long>(number)).c_str()
                                    : std::to_string(static_cast<unsigned long long>(number)).c_str(),
                       file);
        }
    }

    template <class T> void put(const std::vector<T> &items) {
        std::fputc('[', file);
        for (std::size_t index = 0; index < items.size(); index++) {
            std::fputs(index > 0 ? "," : "", file);
            put(static_cast<const T &>(items[index]));
        }
        std::fputc(']', file);
    }
};

template <std::size_t... I> struct Indices {};
template <std::size_t N, std::size_t... I> struct Count : Count<N - 1, N - 1, I...> {};
template <std::size_t... I> struct Count<0, I...> : Indices<I...> {};

template <class F, class Values, std::size_t... I>
void answer(F call, Values &values, Indices<I...>, std::false_type) {
    auto result = call(std::get<I>(values)...);
    Writer().put(result);
}

template <class F, class Values, std::size_t... I>
void answer(F call, Values &values, Indices<I...>, std::true_type) {
    call(std::get<I>(values)...);
    Writer writer;
    std::fputs("void ", writer.file);
    writer.put(std::get<0>(values));
}

template <class R, class... A, class F> void answer(F call) {
    Reader reader;
    // Braces read the arguments from left to right.
    std::tuple<typename std::decay<A>::type...> values{reader.value<typename std::decay<A>::type>()...};
    answer(call, values, Count<sizeof...(A)>(), std::is_void<R>());
}

// A judge makes one object, with its members zeroed, and it may be too large for the stack.
template <class Owner, class Method> struct Bound {
    Method method;

    template <class... A> auto operator()(A &...values) -> decltype((new Owner()->*method)(values...)) {
        return (new Owner()->*method)(values...);
    }
};

template <PARLOR_CLASSES> void call(R (*function)(PARLOR_TYPES)) { answer<R, PARLOR_TYPES>(function); }

template <class Owner, PARLOR_CLASSES> void call(R (Owner::*method)(PARLOR_TYPES)) {
    answer<R, PARLOR_TYPES>(Bound<Owner, decltype(method)>{method});
}

template <class Owner, PARLOR_CLASSES> void call(R (Owner::*method)(PARLOR_TYPES) const) {
    answer<R, PARLOR_TYPES>(Bound<Owner, decltype(method)>{method});
}

}  // namespace parlor

#pragma GCC diagnostic pop

// The learner's own `main` becomes a template that is never used.
#define main(...) parlor_unused(); template <class Result> Result parlor_own_main(__VA_ARGS__)
