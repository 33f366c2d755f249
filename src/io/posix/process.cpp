#include "io/process.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <utility>
#include <vector>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
#include <crt_externs.h>
#endif

namespace covscope::io {
namespace {

// A child must inherit no descriptor but its three standard streams. Sockets are created with SOCK_CLOEXEC for that.
// macOS lacks that flag, so there posix_spawn is told to close the other descriptors.
#ifdef __APPLE__
constexpr int socket_type = SOCK_STREAM;
constexpr short spawn_flags = POSIX_SPAWN_CLOEXEC_DEFAULT;

char** own_environment() {
    return *_NSGetEnviron();
}
#else
constexpr int socket_type = SOCK_STREAM | SOCK_CLOEXEC;
constexpr short spawn_flags = 0;

char** own_environment() {
    return environ;
}
#endif

}  // namespace

/// A socket pair: `ends[0]` is ours and `ends[1]` is the child's. Unlike a pipe, a socket can be written to after the
/// child has died without raising SIGPIPE.
struct Channel {
    std::array<int, 2> ends{-1, -1};

    Channel() {
        if (socketpair(AF_UNIX, socket_type, 0, ends.data()) != 0) {
            throw Error(Error::Kind::usage, std::string("cannot start a program: ") + std::strerror(errno));
        }
    }
    ~Channel() {
        close_end(0);
        close_end(1);
    }
    Channel(const Channel&) = delete;
    Channel& operator=(const Channel&) = delete;

    void close_end(std::size_t end) {
        if (ends[end] >= 0) {
            close(std::exchange(ends[end], -1));
        }
    }

    /// Waits for data and appends it to `text`. Returns false at the end of the stream.
    bool read_into(std::string& text) const {
        std::array<char, 65536> block;
        const ssize_t size = read(ends[0], block.data(), block.size());
        text.append(block.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0)));
        return size > 0 || (size < 0 && errno == EINTR);
    }
};

namespace {

std::vector<char*> c_strings(Strings& strings) {
    std::vector<char*> pointers(strings.size() + 1);
    std::ranges::transform(strings, pointers.begin(), [](std::string& text) { return text.data(); });
    return pointers;
}

/// `streams` are the descriptors for the child's standard input, output and error. -1 means /dev/null.
pid_t spawn(const Invocation& invocation, std::array<int, 3> streams) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int target = 0; const int stream : streams) {
        if (stream < 0) {
            posix_spawn_file_actions_addopen(&actions, target++, "/dev/null", O_RDWR, 0);
        } else {
            posix_spawn_file_actions_adddup2(&actions, stream, target++);
        }
    }
    if (!invocation.folder.empty()) {
        posix_spawn_file_actions_addchdir_np(&actions, invocation.folder.c_str());
    }
    Strings arguments = invocation.arguments;
    Strings variables = child_environment(invocation, own_environment());
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, spawn_flags);
    pid_t child = 0;
    const int error = posix_spawnp(&child, arguments[0].c_str(), &actions, &attributes, c_strings(arguments).data(),
                                   c_strings(variables).data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        throw process_error(arguments[0], std::strerror(error));
    }
    return child;
}

int wait_for(pid_t child) {
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

}  // namespace

Outcome run(const Invocation& invocation) {
    std::array<Channel, 2> channels;
    const pid_t child = spawn(invocation, {-1, channels[0].ends[1], channels[1].ends[1]});
    std::array<pollfd, 2> open{};
    for (std::size_t i = 0; i < open.size(); ++i) {
        channels[i].close_end(1);
        open[i] = {.fd = channels[i].ends[0], .events = POLLIN};
    }
    Outcome outcome;
    while (open[0].fd >= 0 || open[1].fd >= 0) {
        poll(open.data(), open.size(), -1);
        for (std::size_t i = 0; i < open.size(); ++i) {
            if (open[i].revents != 0 && !channels[i].read_into(i == 0 ? outcome.out : outcome.err)) {
                open[i].fd = -1;
            }
        }
    }
    outcome.status = wait_for(child);
    return outcome;
}

struct Conversation::State {
    std::string program;
    Channel channel;
    pid_t child = 0;
};

Conversation::Conversation(const Invocation& invocation) : state_(std::make_unique<State>()) {
    state_->program = invocation.arguments[0];
    state_->child = spawn(invocation, {state_->channel.ends[1], state_->channel.ends[1], -1});
    state_->channel.close_end(1);
}

Conversation::~Conversation() {
    state_->channel.close_end(0);
    wait_for(state_->child);
}

void Conversation::receive_more() {
    if (!state_->channel.read_into(received_)) {
        throw process_error(state_->program, "it ended before it answered");
    }
}

void Conversation::send(std::string_view request) {
    if (::send(state_->channel.ends[0], request.data(), request.size(), MSG_NOSIGNAL) < 0) {
        throw process_error(state_->program, std::strerror(errno));
    }
}

}  // namespace covscope::io
