#pragma once

#include <clocale>

namespace covscope {

/// While it lives, the C library takes this thread's text for UTF-8, whatever the user's locale is.
class Utf8Locale {
public:
    Utf8Locale() : previous_(uselocale(shared())) {}
    ~Utf8Locale() { uselocale(previous_); }
    Utf8Locale(const Utf8Locale&) = delete;
    Utf8Locale& operator=(const Utf8Locale&) = delete;

private:
    static locale_t shared() {
        static const locale_t locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
        return locale;
    }

    locale_t previous_;
};

}  // namespace covscope
