// Runs the native covscope program that is packaged in this .NET tool. If the program cannot be started, the launcher
// exits with 2, covscope's code for "cannot judge".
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
// Register the signal handlers before starting the child, so that no signal can end this process and leave the child
// running.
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

// Keeps a signal from ending this process, and forwards it to the child. Windows needs no forwarding, since the console
// signals the child too.
PosixSignalRegistration PassOn(PosixSignal signal, int number) => PosixSignalRegistration.Create(signal, context =>
{
    context.Cancel = true;
    if (OperatingSystem.IsLinux() && !started.Task.Result.HasExited)
    {
        _ = Kill(started.Task.Result.Id, number);
    }
});

// Sets the execute permission, which NuGet packages do not preserve. Returns false if that fails, as it does when
// another user owns the file.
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

// Runs a temporary executable copy of the program. This is needed when another user installed the tool, so that the
// original cannot be made executable. The copy is deleted at once, which Linux allows while it runs.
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
