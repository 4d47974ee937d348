"""Runs AMD device code on this CPU.

Clang's optimised LLVM IR for an AMD target is compiled for x86-64 and put behind a stand-in for the HIP runtime, which
runs a kernel's threads one after another. That tests halfway's AMD source and what the optimiser makes of it, but not
AMD's code generator or hardware, nor anything that needs a second thread.
"""

import re
from pathlib import Path

from toolchains import run, toolchain

SUPPORT = Path(__file__).with_suffix("")
ROCM = "rocm-7.2"  # its clang 22 is the first that gets a half fma right on x86
RUNTIME = "libamdhip64.so.7"


def _split_parameters(text):
    return [word.strip() for word in re.findall(r"(?:[^,(]|\([^)]*\))+", text)]


def _launcher(name, parameters):
    """A function that calls a kernel with the array of argument addresses that hipLaunchKernel takes."""
    lines, arguments = [f'define void @"launch.{name}"(ptr %addresses) {{'], []
    for i, parameter in enumerate(_split_parameters(parameters)):
        kind = re.match(r"ptr addrspace\(\d\)|\[[^\]]*\]|<[^>]*>|\S+", parameter)[0]
        lines.append(f"%slot{i} = getelementptr ptr, ptr %addresses, i64 {i}")
        if "byref(" in parameter:
            lines.append(f"%value{i} = load {kind}, ptr %slot{i}")
        else:
            lines += [f"%address{i} = load ptr, ptr %slot{i}", f"%value{i} = load {kind}, ptr %address{i}"]
        arguments.append(f"{kind} %value{i}")
    return "\n".join([*lines, f"call void @{name}({', '.join(arguments)})", "ret void", "}", ""])


def _pin_as_call(ir):
    """An empty asm statement on a vector register becomes a call that is just as opaque."""
    kinds = {}

    def call(match):
        return f"{match[1]} @pin.{kinds.setdefault(match[1], len(kinds))}("

    ir = re.sub(r'(<\d+ x \w+>|\w+) asm (?:sideeffect )?"", "=v,0"\(', call, ir)
    return ir + "".join(f"define internal {t} @pin.{i}({t} %x) noinline {{ ret {t} %x }}\n" for t, i in kinds.items())


def retarget(ir):
    """AMD's IR as x86's, with a `launch.NAME` function for each kernel."""
    kernels = re.findall(r"^define .*amdgpu_kernel void @([\w.$]+)\((.*)\) [^()]*(?:comdat\S*)?[^()]*\{$", ir, re.M)
    ir = re.sub(r"^(target |attributes #|@llvm\.(compiler\.)?used|\$\S+ = comdat).*$", "", ir, flags=re.M)
    ir = re.sub(r' #\d+| amdgpu_kernel| comdat(\([^)]*\))?| syncscope\("[^"]*"\)| byref\([^)]*\)| immarg', "", ir)
    ir = re.sub(r",(, align|$)", r"\1", ir, flags=re.M)  # what a variable's comdat leaves behind
    ir = re.sub(r"@llvm\.amdgcn\.([\w.]+)", lambda match: "@amdgcn_" + match[1].replace(".", "_"), ir)
    ir = re.sub(r"@llvm\.read_register\.i64\(metadata[^)]*\)", "@amdgcn_exec()", ir)  # a ballot of `true`
    # v_min and v_max put -0 below +0, which x86's lowering of minnum and maxnum need not.
    ir = re.sub(r"@llvm\.(min|max)num\.", r"@llvm.\1imumnum.", ir)
    ir = re.sub(r"(fast|nnan|nsz) (?=.*imumnum\.)", "", ir)
    # AMD has a half fma. x86 has none, and under fast math would make it a product and a sum.
    ir = re.sub(r"(fast|reassoc|contract) (?=.*@llvm\.fma\.(v2)?f16)", "", ir)
    launchers = "".join(_launcher(name, parameters) for name, parameters in kernels)
    return 'target triple = "x86_64-pc-linux-gnu"\n' + _pin_as_call(ir) + launchers


def _device_object(source, architecture, folder, flags):
    """Returns the object file, and whether its code expects float subnormals to be flushed."""
    rocm, stem = toolchain(ROCM), Path(folder) / f"{Path(source).name}.{architecture}"
    device_only = ["--cuda-device-only", "-emit-llvm", "-S", "-O2", *rocm.target(architecture)]
    ir = rocm(*device_only, "-w", *flags, *rocm.source(source), "-o", "-").stdout
    Path(f"{stem}.ll").write_text(retarget(ir))
    public = "--internalize-public-api-list=launch.*,amdgcn_*"
    run("opt-22", "-passes=internalize,globaldce", public, f"{stem}.ll", "-o", f"{stem}.bc")
    x86 = ["-O1", "-mattr=+f16c,+fma", "-relocation-model=pic", "-filetype=obj"]
    run("llc-22", *x86, f"{stem}.bc", "-o", f"{stem}.o")
    return f"{stem}.o", '"denormal-fp-math-f32"="preserve-sign' in ir


def build_runtime(sources, architecture, folder, *flags):
    """A HIP runtime that holds the kernels of `sources`. Preload it into a program that was built from them."""
    rocm, library = toolchain(ROCM), Path(folder) / RUNTIME
    built = [_device_object(source, architecture, folder, flags) for source in sources]
    models = [_device_object(path, architecture, folder, ["-fgpu-rdc"]) for path in sorted(SUPPORT.glob("*.hip"))]
    settings = [f'-DARCHITECTURE="{architecture}"', f"-DFLUSHES_FLOATS={int(any(flushes for _, flushes in built))}"]
    shared = ["-shared", "-fPIC", "--rtlib=compiler-rt", f"-Wl,-soname,{RUNTIME},--no-undefined", "-o", library]
    inputs = [SUPPORT / "runtime.cpp", *(path for path, _ in models + built)]
    rocm("-O1", "-D__HIP_PLATFORM_AMD__", *settings, *shared, *inputs)
    return library


def build_program(source, architecture, folder, *flags):
    """A program from one HIP file with a main function, whose kernels run on this CPU."""
    rocm, program = toolchain(ROCM), Path(folder) / f"{Path(source).stem}-{architecture}"
    library = build_runtime([source], architecture, folder, *flags)
    no_device_code = ["--cuda-host-only", "-Xclang", "-fcuda-include-gpubinary", "-Xclang", "/dev/null"]
    rocm(*no_device_code, *rocm.target(architecture), "-O1", *flags, "-c", *rocm.source(source), "-o", f"{program}.o")
    run(
        "clang++-22",
        "--rtlib=compiler-rt",
        "--unwindlib=libgcc",
        f"{program}.o",
        library,
        f"-Wl,-rpath,{folder}",
        "-o",
        program,
    )
    return program
