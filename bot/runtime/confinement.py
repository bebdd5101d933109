"""Limits that a process puts on itself before it handles what a stranger sent."""

import sys

if sys.platform == "win32":
    import ctypes

    class _JobLimits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION, as 64-bit Windows lays it out."""

        _fields_ = (
            ("process_time", ctypes.c_int64),
            ("job_time", ctypes.c_int64),
            ("flags", ctypes.c_uint32),
            ("working_set", ctypes.c_size_t * 2),
            ("processes", ctypes.c_uint32),
            ("affinity", ctypes.c_size_t),
            ("classes", ctypes.c_uint32 * 2),
            ("io_counters", ctypes.c_uint64 * 6),
            ("process_memory", ctypes.c_size_t),
            ("job_memory_and_peaks", ctypes.c_size_t * 3),
        )

    def confine(memory: int, seconds: int) -> None:
        """If Windows refuses the job object, the process runs without it."""
        extended_limits, limit_time, limit_memory, ticks_a_second = 9, 0x2, 0x100, 10_000_000
        limits = _JobLimits(process_time=seconds * ticks_a_second, flags=limit_time | limit_memory)
        limits.process_memory = memory
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = kernel.GetCurrentProcess.restype = ctypes.c_void_p
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        kernel.SetInformationJobObject(job, extended_limits, ctypes.byref(limits), ctypes.sizeof(limits))
        kernel.AssignProcessToJobObject(job, ctypes.c_void_p(kernel.GetCurrentProcess()))

else:
    import os
    import resource
    from contextlib import suppress
    from pathlib import Path

    def confine(memory: int, seconds: int) -> None:
        """At most `memory` bytes and `seconds` of processor time, and games come first for both."""
        no_core_dump = (resource.RLIMIT_CORE, 0)
        for kind, most in ((resource.RLIMIT_DATA, memory), (resource.RLIMIT_CPU, seconds), no_core_dump):
            with suppress(ValueError, OSError):  # The host's own limit is lower, or it has none to offer.
                resource.setrlimit(kind, (most, most))
        with suppress(OSError):
            os.nice(5)
        with suppress(OSError):  # If Linux runs out of memory, it kills this process and not the bot.
            Path("/proc/self/oom_score_adj").write_text("1000")
