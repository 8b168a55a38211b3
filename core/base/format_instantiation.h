#pragma once

// libstdc++ 16 precompiles the implementation of `std::format` for C++20 only. In C++23 each translation unit
// instantiates it again, which takes about 7 s. The build includes this header in every unit, so that only
// format_instantiation.cpp does. With any other standard library it has no effect.

#include <format>

#if defined(_GLIBCXX_RELEASE) && _GLIBCXX_RELEASE == 16
#define ESCARP_FORMAT_INSTANTIATION                                                                                    \
    template std::__format::_Sink_iter<char> std::__format::__do_vformat_to<char, 1>(                                  \
        std::__format::_Sink_iter<char>, std::string_view, std::format_context&)
extern ESCARP_FORMAT_INSTANTIATION;
#endif
