#include "core/base/format_instantiation.h"

#ifdef ESCARP_FORMAT_INSTANTIATION
ESCARP_FORMAT_INSTANTIATION;
#endif
