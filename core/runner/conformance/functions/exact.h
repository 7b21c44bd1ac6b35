#pragma once

#include "core/runner/conformance/judging/function.h"

#include <mpfr.h>

namespace clgauge::conformance {

// A result from MPFR, rounded to odd: it can be rounded once more, to any Type and in any way, as if it were exact.
struct Exact {
    Real value;
    bool wasRounded;

    using Operation = std::function<int(mpfr_ptr result, mpfr_srcptr x, mpfr_srcptr y, mpfr_srcptr z, mpfr_rnd_t)>;

    static Exact of(const Operation& operation, Arguments arguments);

    // From MPFR's functions of one, two and three numbers.
    static Operation from(int (*function)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t));
    static Operation from(int (*function)(mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t));
    static Operation from(int (*function)(mpfr_ptr, mpfr_srcptr, long, mpfr_rnd_t));
    static Operation from(int (*function)(mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t));
};

} // namespace clgauge::conformance
