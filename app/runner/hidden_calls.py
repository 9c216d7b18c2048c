"""The calls that the runner hides in a student's code. Each is to a built-in of its own."""

import ast

CHECK = "__recess_check__"  # halts the code if the brake is pulled
STEADY = "__recess_steady__"  # gives a class's objects the same hashes in every replay
NOTE_CALL = "__recess_called__"  # says that a watched function ran
NOTE_VALUE = "__recess_compared__"  # passes on what a test's call gave
ENTER, IS_DUE, LOOK = "__recess_enter__", "__recess_is_due__", "__recess_look__"  # watch a loop


def hidden_call(name: str, beside: ast.stmt, *arguments: str | int) -> ast.Expr:
    """Make a call that shares another statement's line, so that it adds no step to a trace."""
    call = ast.Call(ast.Name(name, ast.Load()), [ast.Constant(each) for each in arguments], [])
    statement = ast.Expr(call, lineno=beside.lineno, col_offset=0)
    statement.end_lineno, statement.end_col_offset = beside.lineno, 0
    return ast.fix_missing_locations(statement)


def add_hidden_calls(tree: ast.Module, watches_loops: bool) -> None:
    """Add the calls that every block of statements needs.

    The brake is checked wherever code can carry on after an exception: at the top of each `except`
    and `finally`, and after each `with`. So the student's own handlers can't swallow a halt.
    """
    for node in list(ast.walk(tree)):
        for part in ("body", "orelse", "finalbody"):
            if isinstance(block := getattr(node, part, None), list) and block:
                block[:] = [each for old in block for each in in_place_of(old, watches_loops)]
                if part == "finalbody" or isinstance(node, ast.ExceptHandler):
                    block.insert(0, hidden_call(CHECK, block[0]))


def in_place_of(statement: ast.stmt, watches_loops: bool) -> list[ast.stmt]:
    match statement:
        case ast.With() | ast.AsyncWith():
            return [statement, hidden_call(CHECK, statement)]
        case ast.ClassDef(decorator_list=decorators):  # outermost, when any other is done
            first = decorators[0] if decorators else statement
            decorators.insert(0, ast.copy_location(ast.Name(STEADY, ast.Load()), first))
        case ast.For(body=body) | ast.While(body=body) if watches_loops:
            due, look = (hidden_call(name, body[0]) for name in (IS_DUE, LOOK))
            due.value = ast.copy_location(ast.BoolOp(ast.And(), [due.value, look.value]), due)
            body.insert(0, due)
            return [hidden_call(ENTER, statement, statement.lineno), statement]
    return [statement]


def watch_values(tests: ast.FunctionDef) -> None:
    """Have each test like `assert f(3) == 4` note what its call gives, to show if it fails."""
    for node in ast.walk(tests):
        match node:
            case ast.Assert(ast.Compare(ast.Call() | ast.Name() as call, [_], [other]) as test):
                if isinstance(call, ast.Name) and isinstance(other, ast.Call | ast.Name):
                    continue  # either side could be the expected value
                noting = ast.Call(ast.Name(NOTE_VALUE, ast.Load()), [call], [])
                noting.args.append(ast.Constant(node.lineno))
                test.left = ast.fix_missing_locations(ast.copy_location(noting, call))
