// Runs the native program that this tool carries. Where it cannot, the exit code is covscope's own for "cannot judge".
using System.ComponentModel;
using System.Diagnostics;
using System.Runtime.InteropServices;

const int CannotJudge = 2;

if (RuntimeInformation.OSArchitecture != Architecture.X64 || !(OperatingSystem.IsLinux() || OperatingSystem.IsWindows()))
{
    Console.Error.WriteLine("error: this tool holds covscope only for Linux and Windows on x86-64; build it from source");
    return CannotJudge;
}

string program = Path.Combine(AppContext.BaseDirectory, "programs", OperatingSystem.IsWindows() ? "windows/covscope.exe" : "linux/covscope");
try
{
    // NuGet packages keep no file modes.
    if (OperatingSystem.IsLinux() && !File.GetUnixFileMode(program).HasFlag(UnixFileMode.UserExecute))
    {
        File.SetUnixFileMode(program, File.GetUnixFileMode(program) | UnixFileMode.UserExecute | UnixFileMode.GroupExecute | UnixFileMode.OtherExecute);
    }
    using Process child = Process.Start(program, args);
    child.WaitForExit();
    return child.ExitCode;
}
catch (Exception error) when (error is IOException or UnauthorizedAccessException or Win32Exception)
{
    Console.Error.WriteLine($"error: cannot run {program}: {error.Message}");
    return CannotJudge;
}
