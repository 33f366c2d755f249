#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/text.hpp"
#include "covscope/base/error.hpp"

namespace covscope::io {

/// A program, found on PATH, and its arguments. No shell sees them.
struct Invocation {
    Strings arguments;
    std::string folder;
    /// `NAME=value` sets a variable, and `NAME` alone removes it.
    Strings environment;
    bool inherit_environment = true;
};

struct Outcome {
    int status = 0;  ///< The exit code, or 128 plus the signal that ended it.
    std::string out;
    std::string err;
};

/// Runs the program to its end with no input. Throws Error if it cannot be started.
Outcome run(const Invocation& invocation);

/// A running program that answers one request after another.
class Conversation {
public:
    explicit Conversation(const Invocation& invocation);
    ~Conversation();
    Conversation(const Conversation&) = delete;
    Conversation& operator=(const Conversation&) = delete;

    /// These three throw Error if the program has ended.
    void send(std::string_view request);
    std::string receive_line();
    std::string receive(std::size_t size);

private:
    struct State;

    void receive_more();

    std::unique_ptr<State> state_;
    std::string received_;
};

/// Helpers for the platform implementations of `run` and `Conversation`. `own` is this process's environment, as a
/// null-terminated array.
Strings child_environment(const Invocation& invocation, char** own);
Error process_error(const std::string& program, const std::string& why);
/// Quotes and joins the arguments into one command line, which a Windows program splits back into the same arguments.
std::string windows_command_line(const Strings& arguments);

/// The variable's value, unless it is unset or empty.
std::optional<std::string> environment_variable(const std::string& name);

}  // namespace covscope::io
