#include "core/runner/conformance/functions/exact.h"

#include <cmath>

namespace clgauge::conformance {
namespace {

// Each thread keeps its own, since most operations take less time than allocating them.
class Registers
{
public:
    static constexpr int precision = 64;

    Registers()
    {
        for (auto& each : m_numbers)
            mpfr_init2(&each, precision);
    }
    ~Registers()
    {
        for (auto& each : m_numbers)
            mpfr_clear(&each);
        mpfr_free_cache2(MPFR_FREE_LOCAL_CACHE);
    }
    Q_DISABLE_COPY_MOVE(Registers)

    mpfr_ptr operator[](std::size_t index) { return &m_numbers.at(index); }

private:
    std::array<std::remove_pointer_t<mpfr_ptr>, 4> m_numbers{};
};

} // namespace

Exact Exact::of(const Operation& operation, Arguments arguments)
{
    thread_local Registers registers;
    for (std::size_t i = 0; i < arguments.size(); ++i)
        mpfr_set_ld(registers[i], arguments[i].real(), MPFR_RNDN);
    mpfr_ptr result = registers[3];
    const bool wasRounded = operation(result, registers[0], registers[1], registers[2], MPFR_RNDZ) != 0;
    if (wasRounded && mpfr_min_prec(result) < Registers::precision)
        mpfr_signbit(result) ? mpfr_nextbelow(result) : mpfr_nextabove(result);
    // Far beyond every Type's range, one number is as good as another.
    constexpr mpfr_exp_t farOut = 8000;
    if (mpfr_regular_p(result))
        mpfr_set_exp(result, std::clamp(mpfr_get_exp(result), -farOut, farOut));
    return {mpfr_get_ld(result, MPFR_RNDZ), wasRounded};
}

Exact::Operation Exact::from(int (*function)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t))
{
    return [=](auto result, auto x, auto, auto, auto rounding) { return function(result, x, rounding); };
}

Exact::Operation Exact::from(int (*function)(mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t))
{
    return [=](auto result, auto x, auto y, auto, auto rounding) { return function(result, x, y, rounding); };
}

Exact::Operation Exact::from(int (*function)(mpfr_ptr, mpfr_srcptr, long, mpfr_rnd_t))
{
    return [=](auto result, auto x, auto y, auto, auto rounding) {
        return function(result, x, mpfr_get_si(y, rounding), rounding);
    };
}

Exact::Operation Exact::from(int (*function)(mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t))
{
    return function;
}

} // namespace clgauge::conformance
