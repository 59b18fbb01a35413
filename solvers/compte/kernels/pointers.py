"""Arrays as bare pointers, so that the named tuples of a search are cheap to hand on.

Numba passes an array as seven words or more, and allows for a negative index at every access.
Each array in a named tuple therefore reaches a kernel as a pointer: it takes one index, which is
never negative, and it has no length and no slices.
"""

# Numba's extension interface has no types.
# mypy: allow-untyped-calls, allow-untyped-decorators
# ruff: noqa: ANN401

import operator
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core import types
from numba.extending import NativeValue, lower_builtin, models, register_model, unbox

Fields = TypeVar("Fields")


def records(fields: type[Fields], count: int) -> list[Fields]:
    """Return an array of zeroed structs with a class's attributes, which kernels can assign."""
    layout = np.dtype(list(fields.__annotations__.items()), align=True)
    return cast(list[Fields], np.zeros(count, layout))


def record(fields: type[Fields]) -> Fields:
    """Return one struct, as an array of no dimensions: NumPy is slow to address a scalar."""
    return cast(Fields, np.reshape(cast(Any, records(fields, 1)), ()))


def type_of(argument: object) -> object:
    """Return the Numba type under which a kernel receives an argument."""
    if isinstance(argument, tuple):
        return types.BaseTuple.from_types(list(map(_type_of_field, argument)), type(argument))
    return numba.typeof(argument)


def _type_of_field(field: object) -> object:
    if not isinstance(field, np.ndarray):
        return type_of(field)
    item: Any = numba.from_dtype(field.dtype)
    if field.ndim:
        return _Pointer(item)
    return _Struct(
        [(name, member._asdict()) for name, member in item.fields.items()], item.size, True
    )


class _Pointer(types.CPointer):
    pass


class _Struct(types.Record):
    pass


register_model(_Pointer)(models.PointerModel)
register_model(_Struct)(models.RecordModel)


@unbox(_Pointer)
@unbox(_Struct)
def _address(kind: Any, array: Any, unboxer: Any) -> Any:
    layout = types.Array(kind.dtype if isinstance(kind, _Pointer) else kind, 1, "C")
    native = unboxer.unbox(layout, array)
    fields = unboxer.context.make_array(layout)(unboxer.context, unboxer.builder, native.value)
    return NativeValue(fields.data, is_error=native.is_error)


# Numba's own pointers cannot hold structs.
@lower_builtin(operator.getitem, _Pointer, types.Integer)
def _get(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    pointer, index = args
    return context.unpack_value(builder, signature.return_type, builder.gep(pointer, [index]))


@lower_builtin(operator.setitem, _Pointer, types.Integer, types.Any)
def _set(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    pointer, index, value = args
    context.pack_value(builder, signature.args[2], value, builder.gep(pointer, [index]))
    return context.get_dummy_value()
