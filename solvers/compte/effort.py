"""How much work a step is for a person, which ranks methods of equal length."""


def step_effort(left: int, op: int, right: int, result: int) -> int:
    """The work of the sum as done on paper, plus a steep charge for a large result.

    `op` is an index into `rules.OPS`. The kernels compile this very function.
    """
    size = result.bit_length()
    if op < 2:
        work = 2 * min(left, right).bit_length() + op
    elif op == 2:
        work = left.bit_length() * right.bit_length()
    else:
        # A quotient is small, but it is found by trial and is seldom seen coming.
        work = 2 * size * right.bit_length() + 40
    is_round = result % 10 == 0 or result % 25 == 0
    return size * size + (work // 2 if is_round else work)
