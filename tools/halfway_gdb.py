"""Makes gdb print halfway's types as numbers. In gdb or ~/.gdbinit: `source PATH/halfway_gdb.py`."""

from __future__ import annotations

import re
import struct

import gdb

_SCALAR = re.compile(r"halfway::v1::basic_float<(\d+), \d+>")
_VECTOR = re.compile(r"halfway::v1::vec<(.+), (\d)>")


def _type_name(value: gdb.Value) -> str:
    return str(value.type.strip_typedefs().unqualified().tag)


def _number(value: gdb.Value) -> str:
    scalar = _SCALAR.fullmatch(_type_name(value))
    if scalar is None:
        return str(value)
    bits = int(value["bits_"])
    if scalar[1] == "5":
        return f"{struct.unpack('e', struct.pack('H', bits))[0]:.5g}"
    return f"{struct.unpack('f', struct.pack('I', bits << 16))[0]:.4g}"


def _lanes(value: gdb.Value, lane_type: str, count: int) -> list[str]:
    if lane_type == "bool":
        return ["true" if int(value["words_"][i // 2]) >> (16 * (i % 2)) & 1 else "false" for i in range(count)]
    return [_number(value["lane"][i] if count == 8 else value["xyzw"[i]]) for i in range(count)]


class _Printer:
    def __init__(self, text: str) -> None:
        self._text = text

    def to_string(self) -> str:
        return self._text


def _find_printer(value: gdb.Value) -> _Printer | None:
    name = _type_name(value)
    if _SCALAR.fullmatch(name):
        return _Printer(_number(value))
    if vector := _VECTOR.fullmatch(name):
        return _Printer("{" + ", ".join(_lanes(value, vector[1], int(vector[2]))) + "}")
    return None


gdb.pretty_printers.append(_find_printer)
