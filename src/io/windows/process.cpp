#include "io/process.hpp"

#include <array>
#include <cstdlib>
#include <future>
#include <mutex>
#include <system_error>

#include <windows.h>

#include "base/paths.hpp"

namespace covscope::io {
namespace {

using Handle = std::unique_ptr<void, BOOL(WINAPI*)(HANDLE)>;

Handle owned(HANDLE handle) {
    return {handle, CloseHandle};
}

Error last_error(const std::string& program) {
    return process_error(program, std::system_category().message(static_cast<int>(GetLastError())));
}

/// Searches only PATH. Windows itself would look in the working folder first, where the change under review could have
/// put a `git.exe`.
std::string program_on_path(const std::string& name) {
    const std::string folders = environment_variable("PATH").value_or("");
    for (const std::string_view folder : split(folders, ";\"")) {
        std::string path = replace_all(join_path(folder, name + ".exe"), "/", "\\");
        if (is_absolute(folder) && GetFileAttributesA(path.c_str()) != INVALID_FILE_ATTRIBUTES) {
            return path;
        }
    }
    throw process_error(name, "no folder on PATH has " + name + ".exe");
}

/// Waits for data and appends it to `text`. Returns false at the end of the stream.
bool read_into(const Handle& pipe, std::string& text) {
    std::array<char, 65536> block;
    DWORD size = 0;
    const bool is_open = ReadFile(pipe.get(), block.data(), block.size(), &size, nullptr) != 0;
    text.append(block.data(), size);
    return is_open;
}

std::string read_all(const Handle& pipe) {
    std::string text;
    while (read_into(pipe, text)) {
    }
    return text;
}

/// A running program, and our ends of its input, output and errors.
struct Child {
    Handle process = owned(nullptr);
    std::array<Handle, 3> pipes{owned(nullptr), owned(nullptr), owned(nullptr)};

    explicit Child(const Invocation& invocation) {
        const std::string& program = invocation.arguments[0];
        // A child inherits every inheritable handle. Start one child at a time, so that none gets another's pipes.
        static std::mutex starting;
        const std::lock_guard lock(starting);
        std::array<Handle, 3> theirs{owned(nullptr), owned(nullptr), owned(nullptr)};
        for (std::size_t i = 0; i < pipes.size(); ++i) {
            HANDLE read_end = nullptr;
            HANDLE write_end = nullptr;
            if (CreatePipe(&read_end, &write_end, nullptr, 0) == 0) {
                throw last_error(program);
            }
            pipes[i].reset(i == 0 ? write_end : read_end);
            theirs[i].reset(i == 0 ? read_end : write_end);
            SetHandleInformation(theirs[i].get(), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
        }
        STARTUPINFOA start{.cb = sizeof(STARTUPINFOA),
                           .dwFlags = STARTF_USESTDHANDLES,
                           .hStdInput = theirs[0].get(),
                           .hStdOutput = theirs[1].get(),
                           .hStdError = theirs[2].get()};
        std::string line = windows_command_line(invocation.arguments);
        std::string variables = join(child_environment(invocation, _environ), {"\0", 1}).append(2, '\0');
        PROCESS_INFORMATION started{};
        if (CreateProcessA(program_on_path(program).c_str(), line.data(), nullptr, nullptr, TRUE, 0, variables.data(),
                           invocation.folder.empty() ? nullptr : invocation.folder.c_str(), &start, &started) == 0) {
            throw last_error(program);
        }
        CloseHandle(started.hThread);
        process.reset(started.hProcess);
    }

    int wait() const {
        DWORD status = 1;
        WaitForSingleObject(process.get(), INFINITE);
        GetExitCodeProcess(process.get(), &status);
        return static_cast<int>(status);
    }
};

}  // namespace

Outcome run(const Invocation& invocation) {
    Child child(invocation);
    child.pipes[0].reset();
    auto errors = std::async(std::launch::async, [&] { return read_all(child.pipes[2]); });
    Outcome outcome{.out = read_all(child.pipes[1]), .err = errors.get()};
    outcome.status = child.wait();
    return outcome;
}

struct Conversation::State {
    std::string program;
    Child child;
};

Conversation::Conversation(const Invocation& invocation)
    : state_(std::make_unique<State>(State{invocation.arguments[0], Child(invocation)})) {
    state_->child.pipes[2].reset();
}

Conversation::~Conversation() {
    for (Handle& pipe : state_->child.pipes) {
        pipe.reset();
    }
    state_->child.wait();
}

void Conversation::receive_more() {
    if (!read_into(state_->child.pipes[1], received_)) {
        throw process_error(state_->program, "it ended before it answered");
    }
}

void Conversation::send(std::string_view request) {
    DWORD written = 0;
    if (WriteFile(state_->child.pipes[0].get(), request.data(), static_cast<DWORD>(request.size()), &written,
                  nullptr) == 0) {
        throw last_error(state_->program);
    }
}

}  // namespace covscope::io
