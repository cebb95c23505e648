"""The parts of the C# binding that list members."""

from description import Member, Struct, camel, pascal
from text import NOTICE, comment, indented, literal

TYPES = {
    "number": "double",
    "whole": "long",
    "flag": "bool",
    "vec2": "Vec2",
    "vec3": "Vec3",
    "quat": "Quat",
    "text": "string",
    "name": "string",
    "names": "List<string>",
    "perspective": "bool",
}


def _type_of(member: Member) -> str:
    return f"List<{member.item.cpp}>" if member.item else TYPES.get(member.type, member.type)


def _native(struct: Struct) -> list[str]:
    lines = ["public uint Size;"]
    for member in struct.in_c_order():
        shown = _type_of(member)
        native = "IntPtr" if member.is_list or shown == "string" else shown.replace("bool", "byte")
        lines.append(f"public {native} {pascal(member.name)};")
        lines += [f"public UIntPtr {pascal(member.count)};"] if member.is_list else []
    return [f"struct Native{struct.name} {{", *indented(lines), "}", ""]


def _input(given: Struct) -> list[str]:
    lines: list[str] = []
    for member in given.members:
        shown = _type_of(member)
        start = " = Quat.Identity" if member.type == "quat" else ""
        if member.is_list or isinstance(member.default, list):
            start = f" = new {shown}({literal(member.default or [])})"
        elif member.default is not None:
            start = f" = {literal(member.default)}"
        access = "public readonly" if member.is_list else "public"
        lines += [*comment(member.explanation, "/// "), f"{access} {shown} {pascal(member.name)}{start};"]
    return ["public sealed partial class CameraInput {", *indented(lines), "}", ""]


def _has_text(item: Struct) -> bool:
    return any(member.type == "text" for member in item.members)


def _writer(given: Struct) -> list[str]:
    holders: list[str] = []
    kinds: list[str] = []
    values = ["Size = size,"]
    for member in given.in_c_order():
        name = pascal(member.name)
        value = f"Convert.ToByte(input.{name})" if member.type == "flag" else f"input.{name}"
        if member.is_list or member.type == "text":
            holders.append(camel(member.name))
            kinds.append(f"Items<{member.item.cpp}>" if member.item and not _has_text(member.item) else "NamedItems")
            value = f"{holders[-1]}.Write({value})"
        values.append(f"{name} = {value},")
        values += [f"{pascal(member.count)} = (UIntPtr)input.{name}.Count,"] if member.is_list else []
    lines = [f"readonly {kind} {holder} = new {kind}();" for kind, holder in zip(kinds, holders)]
    lines += ["", f"IDisposable[] Blocks => new IDisposable[] {{ {', '.join(holders)} }};", ""]
    lines += ["/// What it points to lasts until the next call, while this writer lives."]
    lines += ["public NativeInput Write(CameraInput input) => new NativeInput {", *indented(values), "};"]
    return ["sealed partial class InputWriter {", *indented(lines), "}", ""]


def _frame(frame: Struct) -> list[str]:
    texts: list[str] = []
    lines: list[str] = []
    for member in frame.in_c_order():
        shown, name = _type_of(member), pascal(member.name)
        lines += comment(member.explanation, "/// ")
        if shown == "string":
            texts.append(f"{name} = names[from.{name}];")
            lines.append(f"public string {name} {{ get; }}")
        else:
            lines.append(f"public {shown} {name} => native.{name}{' != 0' * (shown == 'bool')};")
    maker = ["internal Frame(NativeFrame from, NameCache names) {", *indented(["native = from;", *texts]), "}", ""]
    return ["public partial struct Frame {", *indented(maker + lines), "}", ""]


def members(given: Struct, frame: Struct) -> list[str]:
    opening = [f"// {NOTICE}", "// clang-format off", "using System;", "using System.Collections.Generic;", ""]
    opening += ["#if NET || UNITY_2020_2_OR_NEWER", "#nullable disable", "#endif", ""]
    opening += ["namespace Sightline {", "", "#pragma warning disable 649", ""]
    return [*opening, *_input(given), *_frame(frame), *_native(given), *_native(frame), *_writer(given), "}"]
