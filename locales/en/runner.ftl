### Building and running a program.

runner-cannot-open = cannot open { $file }: { $cause }
runner-cannot-start = cannot start { $program }: { $cause }
runner-cannot-run = cannot run the program: { $cause }
runner-unsupplied =
    cannot run the program: it uses `{ $name }` without defining it. If its judge supplies that, parlor does not
    { $cause }
runner-unknown-language = cannot tell the language of { $file } from its name; pass { OPTION("language") }, or run it with { OPTION("cmd") }
runner-other-language = { $file } is not in a language that parlor builds ({ $known }). Build it yourself, and give the executable, or the command that runs it with { OPTION("cmd") }
runner-flags-quote = { OPTION("flags") } has a quote that is never closed
runner-flags-unused = { $file } is already built, so { OPTION("flags") } would do nothing
runner-no-tool = a { $language } program needs `{ $tool }`, which is not installed or not on PATH
runner-tool-fails = the tool { $tool } { $ending }, and does not blame { $file }; check its installation and its flags{ $words }
runner-no-compile = { $file } does not compile:{ $words }
runner-no-compile-hint = { $file } does not compile: { $hint }{ $words }
runner-no-function = { $file } defines no function `{ $call }`
runner-needs-main = { $file } needs a `main` that reads the arguments of `{ $call }`, since parlor calls no function in { $language }
runner-no-main = the program has no `public static void main(String[] args)`; a shorter `void main()` needs Java 25

hint-language = it looks like { $name }; rename it, or pass { OPTION("language") } { $word }
hint-fences = remove the ``` lines that came with it from Markdown
hint-junit = it imports JUnit, which the judge lacks too; remove the tests
hint-java-main = `void main()` needs Java 25; write `public static void main(String[] args)` inside a class
hint-void-main = `void main` is not standard; write `int main`
hint-newer-name = newer C++ has its own `move`, `data`, `size` and the like; if yours is called ambiguous, rename it, or name an older judge's standard: { OPTION("flags") }="-O2 -std=gnu++98"
hint-old-header = headers such as <iostream.h> are from before standard C++; include <iostream>, and add `using namespace std;`

finding-at = at { $file }:{ $line }, { $what }
finding-address = the program uses an address that is not its own
finding-bounds = the program reaches outside an array ({ $what })
finding-container = a container is empty, or an index is past its end ({ $what })
