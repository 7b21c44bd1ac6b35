#include "core/runner/conformance/judging/number.h"

#include <QtEndian>

#include <cmath>
#include <cstring>

namespace clgauge::conformance {
namespace {

static_assert(Q_BYTE_ORDER == Q_LITTLE_ENDIAN);

Bits signBitOf(Type type)
{
    return Bits{1} << (bitCountOf(type) - 1);
}

Bits infinityBitsOf(const FloatFormat& format)
{
    return static_cast<Bits>(format.maxExponent - format.minExponent + 2) << (format.digits - 1);
}

Real roundedToWhole(Real value, Rounding rounding)
{
    switch (rounding) {
    case Rounding::TowardZero:
        return std::trunc(value);
    case Rounding::Up:
        return std::ceil(value);
    case Rounding::Down:
        return std::floor(value);
    case Rounding::NearestEven:
        break;
    }
    return std::rint(value);
}

Bits floatMagnitudeBits(const FloatFormat& format, Real value, Rounding rounding)
{
    const Bits infinite = infinityBitsOf(format);
    if (std::isnan(value))
        return infinite | Bits{1} << (format.digits - 2);
    if (std::isinf(value) || value == 0)
        return value == 0 ? 0 : infinite;
    const int exponent = std::max(std::ilogb(value), format.minExponent);
    if (exponent > format.maxExponent) {
        const bool stopsShort =
            rounding == Rounding::TowardZero || rounding == (value > 0 ? Rounding::Down : Rounding::Up);
        return infinite - stopsShort;
    }
    // A significand that rounds up to the next power of two carries into the exponent, and from there to infinity.
    const Real significand = roundedToWhole(std::scalbn(value, format.digits - 1 - exponent), rounding);
    return (static_cast<Bits>(exponent - format.minExponent) << (format.digits - 1))
           + static_cast<Bits>(std::abs(significand));
}

} // namespace

QString nameOf(Type type)
{
    constexpr std::array names{"char", "uchar", "short", "ushort", "int",   "uint",
                               "long", "ulong", "half",  "float",  "double"};
    return QLatin1String(names.at(static_cast<std::size_t>(type)));
}

int bytesOf(Type type)
{
    const int index = static_cast<int>(type);
    return isFloat(type) ? 2 << (index - static_cast<int>(Type::Half)) : 1 << (index / 2);
}

int bitCountOf(Type type)
{
    return 8 * bytesOf(type);
}

Bits maskOf(Type type)
{
    return ~Bits{0} >> (64 - bitCountOf(type));
}

bool isFloat(Type type)
{
    return type >= Type::Half;
}

bool isSigned(Type type)
{
    return isFloat(type) || static_cast<int>(type) % 2 == 0;
}

Type integerType(int bytes, bool isSigned)
{
    return static_cast<Type>(2 * std::countr_zero(static_cast<unsigned>(bytes)) + !isSigned);
}

Real lowestOf(Type type)
{
    return isSigned(type) ? -highestOf(type) - !isFloat(type) : 0;
}

Real highestOf(Type type)
{
    if (isFloat(type))
        return Number{type, infinityBitsOf(FloatFormat::of(type)) - 1}.real();
    return static_cast<Real>(maskOf(type) >> isSigned(type));
}

FloatFormat FloatFormat::of(Type type)
{
    if (type == Type::Half)
        return {11, -14, 15};
    return type == Type::Float ? FloatFormat{24, -126, 127} : FloatFormat{53, -1022, 1023};
}

Real FloatFormat::smallestNormal() const
{
    return std::scalbn(1.0L, minExponent);
}

Real FloatFormat::smallestDenormal() const
{
    return std::scalbn(1.0L, minExponent - digits + 1);
}

Real FloatFormat::ulpAt(Real value) const
{
    int exponent = 0;
    const Real fraction = std::abs(std::frexp(value, &exponent));
    exponent = value == 0 ? minExponent : std::max(exponent - 1 - (fraction == 0.5L), minExponent);
    return std::scalbn(1.0L, exponent - digits + 1);
}

Number Number::rounded(Type type, Real value, Rounding rounding)
{
    if (isFloat(type))
        return {type, (std::signbit(value) ? signBitOf(type) : 0)
                          | floatMagnitudeBits(FloatFormat::of(type), value, rounding)};
    const Real whole =
        std::isnan(value) ? 0 : std::clamp(roundedToWhole(value, rounding), lowestOf(type), highestOf(type));
    return wrapped(type, static_cast<Whole>(whole));
}

Number Number::wrapped(Type type, Whole value)
{
    return {type, static_cast<Bits>(value) & maskOf(type)};
}

Number Number::at(Type type, const QByteArray& bytes, qint64 offset)
{
    Number number{type};
    std::memcpy(&number.bits, bytes.constData() + offset, bytesOf(type));
    return number;
}

void Number::storeAt(QByteArray& bytes, qint64 offset) const
{
    std::memcpy(bytes.data() + offset, &bits, bytesOf(type));
}

Real Number::real() const
{
    if (!isFloat(type))
        return static_cast<Real>(whole());
    const FloatFormat format = FloatFormat::of(type);
    const Bits magnitude = bits & ~signBitOf(type);
    Real value = magnitude == infinityBitsOf(format) ? infinity : notANumber;
    if (magnitude < infinityBitsOf(format)) {
        const Bits steps = std::max<Bits>(magnitude >> (format.digits - 1), 1) - 1;
        value = std::scalbn(static_cast<Real>(magnitude - (steps << (format.digits - 1))),
                            static_cast<int>(steps) + format.minExponent - format.digits + 1);
    }
    return magnitude == bits ? value : -value;
}

Whole Number::whole() const
{
    return isSigned(type) && (bits & signBitOf(type)) ? Whole{bits} - maskOf(type) - 1 : Whole{bits};
}

bool Number::isDenormal() const
{
    const Bits magnitude = bits & ~signBitOf(type);
    return isFloat(type) && magnitude != 0 && magnitude >> (FloatFormat::of(type).digits - 1) == 0;
}

bool Number::isSpecial() const
{
    const Bits magnitude = bits & ~signBitOf(type);
    return isFloat(type) && (magnitude == 0 || isDenormal() || magnitude >= infinityBitsOf(FloatFormat::of(type)));
}

QString Number::text() const
{
    if (!isFloat(type))
        return isSigned(type) ? QString::number(static_cast<qint64>(whole())) : QString::number(bits);
    const Real magnitude = std::abs(real());
    const int digits = 2 + FloatFormat::of(type).digits * 3 / 10;
    return ((bits & signBitOf(type)) && !std::isnan(magnitude) ? QStringLiteral("-") : QString())
           + QString::number(static_cast<double>(magnitude), 'g', digits);
}

} // namespace clgauge::conformance
