// Runs the native program that this tool carries. Where it cannot, the exit code is covscope's own for "cannot judge".
using System.ComponentModel;
using System.Diagnostics;
using System.Runtime.InteropServices;
using System.Runtime.Versioning;

const int CannotJudge = 2;

string? name = RuntimeInformation.OSArchitecture switch
{
    Architecture.X64 or Architecture.Arm64 when OperatingSystem.IsWindows() => "windows-x86_64/covscope.exe",
    Architecture.X64 when OperatingSystem.IsLinux() => "linux-x86_64/covscope",
    Architecture.Arm64 when OperatingSystem.IsLinux() => "linux-aarch64/covscope",
    _ => null,
};
if (name is null)
{
    Console.Error.WriteLine($"error: this tool holds no covscope for {RuntimeInformation.RuntimeIdentifier}; build it from source");
    return CannotJudge;
}

string program = Path.Combine(AppContext.BaseDirectory, "programs", name);
var started = new TaskCompletionSource<Process>();
// The handlers come first, so that no signal can end this process once the child runs.
using PosixSignalRegistration hangUp = PassOn(PosixSignal.SIGHUP, 1), interrupt = PassOn(PosixSignal.SIGINT, 2),
    quit = PassOn(PosixSignal.SIGQUIT, 3), terminate = PassOn(PosixSignal.SIGTERM, 15);
try
{
    Process child = OperatingSystem.IsLinux() && !TryMakeExecutable(program) ? StartCopy(program, args) : Process.Start(program, args);
    started.SetResult(child);
    child.WaitForExit();
    return child.ExitCode;
}
catch (Exception error) when (error is IOException or UnauthorizedAccessException or Win32Exception)
{
    Console.Error.WriteLine($"error: cannot run {program}: {error.Message}");
    return CannotJudge;
}

// On Windows the console tells the child too.
PosixSignalRegistration PassOn(PosixSignal signal, int number) => PosixSignalRegistration.Create(signal, context =>
{
    context.Cancel = true;
    if (OperatingSystem.IsLinux() && !started.Task.Result.HasExited)
    {
        _ = Kill(started.Task.Result.Id, number);
    }
});

// NuGet packages keep no file modes, and only a file's owner may set them.
[SupportedOSPlatform("linux")]
static bool TryMakeExecutable(string program)
{
    const UnixFileMode ForAll = UnixFileMode.UserExecute | UnixFileMode.GroupExecute | UnixFileMode.OtherExecute;
    UnixFileMode mode = File.GetUnixFileMode(program);
    try
    {
        if (!mode.HasFlag(ForAll))
        {
            File.SetUnixFileMode(program, mode | ForAll);
        }
        return true;
    }
    catch (Exception error) when (error is IOException or UnauthorizedAccessException)
    {
        return false;
    }
}

// For a tool that another user installed. Linux lets the copy be deleted while it runs.
[SupportedOSPlatform("linux")]
static Process StartCopy(string program, string[] arguments)
{
    DirectoryInfo folder = Directory.CreateTempSubdirectory("covscope-");
    try
    {
        string copy = Path.Combine(folder.FullName, "covscope");
        File.Copy(program, copy);
        File.SetUnixFileMode(copy, UnixFileMode.UserRead | UnixFileMode.UserExecute);
        return Process.Start(copy, arguments);
    }
    finally
    {
        folder.Delete(recursive: true);
    }
}

[DllImport("libc", EntryPoint = "kill")]
static extern int Kill(int process, int signal);
