#include <cstddef>
#include <cstring>
#include <exception>
#include <memory>

#include <expat.h>

#include "base/text.hpp"
#include "covscope/base/error.hpp"
#include "io/files.hpp"
#include "io/stream.hpp"

namespace covscope::io {
namespace {

constexpr int deepest_element = 200;
constexpr std::size_t longest_token = std::size_t{16} << 20;

class XmlStreamer {
public:
    XmlStreamer(const Stream& stream, XmlHandler& handler)
        : stream_(stream),
          handler_(handler),
          // A shell that redirects to UTF-16 leaves the declaration saying UTF-8.
          parser_(XML_ParserCreate(is_utf16(stream.first) ? "UTF-16" : nullptr), XML_ParserFree) {
        XML_SetUserData(parser_.get(), this);
        XML_SetElementHandler(parser_.get(), relay<&XmlStreamer::start>, relay<&XmlStreamer::end>);
        XML_SetEntityDeclHandler(parser_.get(), [](void* self, auto...) { relay<&XmlStreamer::refuse_entity>(self); });
    }

    void run() {
        // XML forbids blank lines before the declaration, but editors and templates add them.
        std::string_view block = stream_.first;
        const std::size_t mark = block.starts_with(byte_order_mark) ? byte_order_mark.size() : 0;
        const std::size_t start = std::min(block.find_first_not_of(" \t\r\n", mark), block.size());
        lines_skipped_ = line_at(block, start) - 1;
        block.remove_prefix(start);
        std::size_t given = 0;
        for (; !block.empty(); block = stream_.next()) {
            if (!parse(block)) {
                return;
            }
            given += block.size();
            const auto parsed =
                static_cast<std::size_t>(std::max<XML_Index>(XML_GetCurrentByteIndex(parser_.get()), 0));
            if (given - parsed > longest_token || text_.size() > longest_token) {
                throw located("a tag or text is longer than the limit of 16 MiB");
            }
        }
        parse({});
    }

private:
    /// An exception may not pass through Expat, so it is kept until Expat has returned.
    template <auto Method, typename... Arguments>
    static void relay(void* data, Arguments... arguments) {
        auto& self = *static_cast<XmlStreamer*>(data);
        if (self.stopped_) {
            return;
        }
        try {
            (self.*Method)(arguments...);
        } catch (const Malformed& problem) {
            self.stop(std::make_exception_ptr(self.located(problem.what())));
        } catch (...) {
            self.stop(std::current_exception());
        }
    }

    void start(const char* name, const char** attributes) {
        if (++depth_ > deepest_element) {
            throw Malformed("elements nest deeper than the limit of 200");
        }
        const XmlHandler::Then then = handler_.start(name, XmlAttributes(attributes));
        if (then == XmlHandler::Then::collect_text) {
            // Set only while needed: a call for every run of indentation would cost a tenth of the parse.
            XML_SetCharacterDataHandler(parser_.get(), relay<&XmlStreamer::collect>);
        } else if (then == XmlHandler::Then::stop) {
            stop(nullptr);
        }
    }

    void end(const char* name) {
        --depth_;
        handler_.end(name, text_.empty() ? "" : trim(text_));
        XML_SetCharacterDataHandler(parser_.get(), nullptr);
        text_.clear();
    }

    void collect(const char* text, int size) { text_.append(text, static_cast<std::size_t>(size)); }

    void refuse_entity() { throw Malformed("the document declares an entity, and the limit on those is 0"); }

    void stop(std::exception_ptr failure) {
        stopped_ = true;
        failure_ = std::move(failure);
        XML_StopParser(parser_.get(), XML_FALSE);
    }

    /// An empty block ends the document. False if the handler has seen enough.
    bool parse(std::string_view block) {
        const auto status =
            XML_Parse(parser_.get(), block.data(), static_cast<int>(block.size()), block.empty() ? 1 : 0);
        if (failure_) {
            std::rethrow_exception(failure_);
        }
        if (status == XML_STATUS_ERROR && !stopped_) {
            if (block.empty()) {
                throw located("the XML is cut short here", "check that the step which writes it finished");
            }
            throw located(std::string("not valid XML: ") + XML_ErrorString(XML_GetErrorCode(parser_.get())));
        }
        return !stopped_;
    }

    Error located(const std::string& message, std::string fix = {}) const {
        const int line = static_cast<int>(XML_GetCurrentLineNumber(parser_.get())) + lines_skipped_;
        return {{stream_.path, line}, message, std::move(fix)};
    }

    const Stream& stream_;
    XmlHandler& handler_;
    std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> parser_;
    std::string text_;
    std::exception_ptr failure_;
    int depth_ = 0;
    int lines_skipped_ = 0;
    bool stopped_ = false;
};

}  // namespace

std::string_view XmlAttributes::operator[](const char* name) const {
    for (const char** pair = pairs_; *pair != nullptr; pair += 2) {
        if (**pair == *name && std::strcmp(*pair, name) == 0) {
            return pair[1];
        }
    }
    return {};
}

void stream_xml(const Stream& stream, XmlHandler& handler) {
    XmlStreamer(stream, handler).run();
}

}  // namespace covscope::io
