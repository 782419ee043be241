"""Runs a learner's Python file: `harness.py check|once|resident main|solution FILE`.

The protocol is described in `runner/resident.rs`.
"""

from __future__ import annotations

import _thread
import ast
import io
import os
import sys
import types
from collections.abc import Callable

INPUT, OUTPUT = "../input", "../output"
UNUSABLE = 78
BINARY = getattr(os, "O_BINARY", 0)
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


def names(statement: ast.stmt, context: type[ast.expr_context]) -> set[str]:
    """The variables that a statement loads, or those that it stores."""
    nodes = ast.walk(statement)
    return {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, context)}


def reads_input(statement: ast.stmt) -> bool:
    """Whether it uses standard input. Giving `sys.stdin.readline` a name is no use of it."""
    uses = (n for n in ast.walk(statement) if isinstance(n, (ast.Call, ast.For, ast.comprehension)))
    for use in uses:
        for node in ast.walk(use.func if isinstance(use, ast.Call) else use.iter):
            if getattr(node, "id", getattr(node, "attr", "")) in ("input", "stdin", "open"):
                return True
    return False


def drop_sample_calls(tree: ast.Module) -> None:
    """Removes the top-level code that tries `solution` out, and the code that needs its results."""
    tainted, kept = {"solution", "unittest", "pytest", "doctest"}, []
    definitions = [node for node in tree.body if isinstance(node, DEFINITIONS)]
    for _ in definitions:
        tainted |= {d.name for d in definitions if names(d, ast.Load) & tainted or reads_input(d)}
    for statement in tree.body:
        stored = names(statement, ast.Store)
        is_sample = names(statement, ast.Load) & tainted or reads_input(statement)
        if is_sample and not isinstance(statement, DEFINITIONS) and "solution" not in stored:
            tainted |= stored
        else:
            tainted -= stored - {"solution"}
            kept.append(statement)
    tree.body = kept


def load(code: types.CodeType, name: str) -> types.ModuleType:
    module = sys.modules[name] = types.ModuleType(name)
    module.__file__ = code.co_filename
    exec(code, module.__dict__)  # noqa: S102 (running the program is the job)
    return module


def call_solution(code: types.CodeType, answers: int) -> None:
    with open(INPUT, encoding="ascii") as case:
        board, row, column = ast.literal_eval(case.read())
    # No board is to blame for what goes wrong at the top level.
    if exit_code(lambda: load(code, "solution")) != 0:
        sys.exit(UNUSABLE)
    solution = getattr(sys.modules["solution"], "solution", None)
    if not callable(solution):
        print("it defines no function `solution(board, r, c)`", file=sys.stderr)
        sys.exit(UNUSABLE)
    os.write(answers, f"{solution(board, row, column)}\n".encode())


def exit_code(program: Callable[[], object]) -> int:
    """Runs the program, and reports its end as the interpreter would."""
    try:
        program()
    except SystemExit as ending:
        if ending.code is None or isinstance(ending.code, int):
            return ending.code or 0
        print(ending.code, file=sys.stderr)
        return 1
    except BaseException as error:  # noqa: BLE001 (whatever it raises is its crash)
        import traceback

        frames = error.__traceback__
        while frames and frames.tb_frame.f_globals is globals():
            frames = frames.tb_next
        traceback.print_exception(type(error), error, frames)
        return 1
    return 0


def join_threads() -> None:
    if "threading" in sys.modules:
        for thread in sys.modules["threading"].enumerate():
            if thread.ident != _thread.get_ident() and not thread.daemon:
                thread.join()


def serve(program: Callable[[], object], output: int) -> None:
    requests, replies = os.dup(0), os.dup(1)
    source = os.open(INPUT, os.O_RDONLY | BINARY)
    status = 0
    while os.write(replies, b"\nparlor %d\n" % status) and os.read(requests, 1):
        # The last case may have closed or replaced any of these.
        os.lseek(source, 0, os.SEEK_SET)
        os.dup2(source, 0)
        os.dup2(output, 1)
        sys.stdin = io.TextIOWrapper(io.BufferedReader(io.FileIO(0, "r", False)), "utf-8")
        sys.stdout = io.TextIOWrapper(io.BufferedWriter(io.FileIO(1, "w", False)), "utf-8")
        status = exit_code(program)
        join_threads()
        for stream in (sys.stdout, sys.stderr):
            if not getattr(stream, "closed", False):
                stream.flush()
        # Files that the program left open are flushed and closed here, not in a later case.
        for name in ("__main__", "solution"):
            vars(sys.modules.pop(name, types.ModuleType(name))).clear()


def check(path: str) -> None:
    """Raises any syntax error, or else names the interpreter."""
    with open(path, "rb") as file:
        compile(file.read(), path, "exec", dont_inherit=True)
    print(sys.executable)


def main() -> None:
    mode, form, path = sys.argv[1:]
    if mode == "check":
        sys.exit(exit_code(lambda: check(path)))
    sys.argv = [path]
    with open(path, "rb") as file:
        tree = ast.parse(file.read(), path)
    if form == "solution":
        drop_sample_calls(tree)
    code = compile(tree, path, "exec", dont_inherit=True)
    answers = os.open(OUTPUT, os.O_WRONLY | os.O_APPEND | BINARY)

    def program() -> None:
        if form == "solution":
            call_solution(code, answers)
        else:
            load(code, "__main__")

    sys.modules["parlor_harness"] = sys.modules.pop("__main__")
    if mode == "once":
        sys.exit(exit_code(program))
    serve(program, os.open(os.devnull, os.O_WRONLY) if form == "solution" else answers)


main()
