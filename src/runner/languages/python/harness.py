"""Runs a learner's Python file: `harness.py MODE FILE FUNCTION ARITY IMPORTS [SAMPLE_CALLS]`.

FUNCTION is empty for a whole program. IMPORTS is `true` where the judge supplies them, and
SAMPLE_CALLS is what `check` printed. The protocol is described in `runner/resident.rs`.
"""

from __future__ import annotations
import __future__

import _thread
import ast
import atexit
import builtins
import io
import os
import sys
import types

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, NoReturn

INPUT, OUTPUT = "../input", "../output"
UNUSABLE = 78
BINARY = getattr(os, "O_BINARY", 0)
# LeetCode imports all that these hold, in this order, and allows deep recursion.
SUPPLIED = "string re datetime collections heapq bisect copy math random itertools functools"
SUPPLIED += " operator io sys json typing"
SUPPLIED_RECURSION = 550_000

MODE, PATH, FUNCTION, ARITY, IMPORTS = sys.argv[1:6]


class SampleCall(BaseException):
    """Ends a top-level statement that tries the function out, or reads input for it."""


class NoInput(io.RawIOBase):
    def readable(self) -> bool:
        return True

    def readinto(self, _: object) -> NoReturn:
        raise SampleCall


def supplied_names() -> dict[str, Any]:
    names: dict[str, Any] = {}
    if FUNCTION and IMPORTS == "true":
        sys.setrecursionlimit(SUPPLIED_RECURSION)
        for module in SUPPLIED.split():
            exec(f"from {module} import *", names)  # noqa: S102 (the names are fixed)
        exec(f"import {', '.join(SUPPLIED.split())}", names)  # noqa: S102
    return {name: value for name, value in names.items() if not hasattr(builtins, name)}


def new_module(name: str, names: dict[str, Any]) -> dict[str, Any]:
    module = sys.modules[name] = types.ModuleType(name)
    vars(module).update(names, __file__=PATH)
    return vars(module)


def function_in(names: dict[str, Any]) -> Any:
    owner = names.get("Solution")
    return getattr(owner(), FUNCTION) if owner and hasattr(owner, FUNCTION) else names.get(FUNCTION)


def may_define_function(statement: ast.stmt, bound: int = 0) -> bool:
    if isinstance(statement, ast.ClassDef):
        methods = statement.body if statement.name == "Solution" else []
        return any(may_define_function(method, bound) for method in methods for bound in (0, 1))
    if isinstance(statement, ast.FunctionDef):
        most = len(statement.args.args) + len(getattr(statement.args, "posonlyargs", []))
        fewest = most - len(statement.args.defaults)
        fits = fewest <= int(ARITY) + bound <= most or statement.args.vararg is not None
        return statement.name == FUNCTION and fits
    if isinstance(statement, ast.Assign):
        is_target = any(getattr(target, "id", None) == FUNCTION for target in statement.targets)
        return is_target and isinstance(statement.value, (ast.Lambda, ast.Name, ast.Call))
    return False


def find_sample_calls(tree: ast.Module, flags: int) -> list[int] | None:
    """Runs the top level a statement at a time, to see which of them only try the function out."""
    definitions = [index for index, node in enumerate(tree.body) if may_define_function(node)]
    if not definitions:
        return None
    names = new_module("solution", supplied_names())
    skipped: set[int] = set()

    def on_call(frame: types.FrameType, event: str, _: object) -> None:
        code = frame.f_code
        is_named = code.co_name == FUNCTION and code.co_filename == PATH
        if event == "call" and (is_named or code is getattr(names.get(FUNCTION), "__code__", None)):
            skipped.add(index)
            raise SampleCall

    sys.stdin = io.TextIOWrapper(io.BufferedReader(NoInput()))
    for index, statement in enumerate(tree.body):
        code = compile(ast.Module([statement], []), PATH, "exec", flags, dont_inherit=True)
        # A later definition may need what an earlier one computes.
        is_needed = index < definitions[-1] and isinstance(statement, ast.Assign)
        sys.setprofile(None if is_needed else on_call)
        try:
            exec(code, names)  # noqa: S102 (running the program is the job)
        except (SampleCall, SystemExit, OSError):
            skipped.add(index)
        except Exception as error:
            # What needs the result of a sample call is bound to fail.
            if isinstance(error, ImportError) or not skipped:
                raise
            skipped.add(index)
        finally:
            sys.setprofile(None)
    return sorted(skipped) if callable(function_in(names)) else None


def check(tree: ast.Module) -> None:
    flags = compile(tree, PATH, "exec", dont_inherit=True).co_flags
    answer = os.dup(1)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)

    def examine() -> None:
        skipped = find_sample_calls(tree, flags & __future__.annotations.compiler_flag)
        form = "program" if skipped is None else f"function {','.join(map(str, skipped))}"
        os.write(answer, form.encode())

    os._exit(UNUSABLE if exit_code(examine) else 0)


def call_function(code: types.CodeType, supplied: dict[str, Any], answers: int) -> None:
    import json

    with open(INPUT, encoding="utf-8") as case:
        arguments = json.loads(f"[{case.read()}]")
    names = new_module("solution", supplied)
    exec(code, names)  # noqa: S102
    function = function_in(names)
    result = function(*arguments)
    # A signature that says what is returned is believed.
    types_of = getattr(function, "__annotations__", {})
    is_void = str(types_of["return"]) == "None" if "return" in types_of else result is None
    if isinstance(result, float) and result.is_integer() and abs(result) < 2**53:
        result = int(result)

    def plain(value: Any) -> object:
        if hasattr(value, "tolist"):
            return value.tolist()
        is_list = IMPORTS == "true" and hasattr(value, "__iter__")
        return list(value) if is_list else {type(value).__name__: repr(value)}

    mark, result = ("void ", arguments[0]) if is_void and arguments else ("", result)
    text = json.dumps(result, separators=(",", ":"), ensure_ascii=False, default=plain)
    with open(answers, "wb", closefd=False) as file:
        file.write(f"{mark}{text}\n".encode(errors="replace"))


def exit_code(program: Callable[[], object]) -> int:
    """Runs the program, and reports its end as the interpreter would."""
    try:
        program()
    except SystemExit as ending:
        if ending.code is None or isinstance(ending.code, int):
            return ending.code or 0
        print(ending.code, file=sys.stderr, flush=True)
        return 1
    except BaseException as error:  # noqa: BLE001 (whatever it raises is its crash)
        import traceback

        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename != PATH:
            frames = frames.tb_next
        traceback.print_exception(type(error), error, frames)
        sys.stderr.flush()
        return 1
    return 0


def wind_down() -> None:
    """Does what the interpreter does at its exit, and no more."""
    if "threading" in sys.modules:
        for thread in sys.modules["threading"].enumerate():
            if thread.ident != _thread.get_ident() and not thread.daemon:
                thread.join()
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.__stdout__, sys.stderr):
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()
    # Files that the program left open are flushed and closed here, not in a later case.
    for name in ("__main__", "solution"):
        vars(sys.modules.pop(name, types.ModuleType(name))).clear()
    vars(sys).update(stdin=None, stdout=None, __stdin__=None, __stdout__=None)


def serve(program: Callable[[], object], output: int) -> None:
    requests, replies = os.dup(0), os.dup(1)
    source = os.open(INPUT, os.O_RDONLY | BINARY)
    recursion_limit = sys.getrecursionlimit()
    status = 0
    while os.write(replies, b"\nparlor %d\n" % status):
        request = os.read(requests, 4096)
        if not request:
            return
        # The last case may have closed or changed any of these.
        sys.argv = [PATH, *request.decode().split()]
        sys.setrecursionlimit(recursion_limit)
        os.lseek(source, 0, os.SEEK_SET)
        os.dup2(source, 0)
        os.dup2(output, 1)
        stdin = io.TextIOWrapper(io.BufferedReader(io.FileIO(0, "r", False)), "utf-8")
        stdout = io.TextIOWrapper(io.BufferedWriter(io.FileIO(1, "w", False)), "utf-8")
        vars(sys).update(stdin=stdin, stdout=stdout, __stdin__=stdin, __stdout__=stdout)
        status = exit_code(program)
        wind_down()


def main() -> None:
    sys.modules["parlor_harness"] = sys.modules["__main__"]
    with open(PATH, "rb") as file:
        source = file.read()
    if MODE == "check":
        sys.exit(exit_code(lambda: check(ast.parse(source, PATH))))
    tree = ast.parse(source, PATH)
    skipped = sys.argv[6].split(",") if FUNCTION else []
    tree.body = [node for index, node in enumerate(tree.body) if str(index) not in skipped]
    code = compile(tree, PATH, "exec", dont_inherit=True)
    answers = os.open(OUTPUT, os.O_WRONLY | os.O_APPEND | BINARY)
    supplied = supplied_names()
    del sys.modules["__main__"]

    def program() -> None:
        if FUNCTION:
            call_function(code, supplied, answers)
        else:
            exec(code, new_module("__main__", supplied))  # noqa: S102

    if MODE == "once":
        sys.argv = [PATH]
        sys.exit(exit_code(program))
    serve(program, os.open(os.devnull, os.O_WRONLY) if FUNCTION else answers)


main()
