#pragma once

#include <QList>
#include <QString>

#include <limits>

namespace clgauge::conformance {

enum class Type { Char, UChar, Short, UShort, Int, UInt, Long, ULong, Half, Float, Double };
enum class Rounding { NearestEven, TowardZero, Up, Down };

using Bits = quint64;
using Whole = __int128_t;
// Holds every value of every Type, and eleven bits more than a double.
using Real = long double;
static_assert(std::numeric_limits<Real>::digits >= 64);

inline constexpr Real infinity = std::numeric_limits<Real>::infinity();
inline constexpr Real notANumber = std::numeric_limits<Real>::quiet_NaN();

QString nameOf(Type type);
int bytesOf(Type type);
int bitCountOf(Type type);
Bits maskOf(Type type);
bool isFloat(Type type);
bool isSigned(Type type);
Type integerType(int bytes, bool isSigned);

// The finite values at a type's ends.
Real lowestOf(Type type);
Real highestOf(Type type);

// Of a floating-point type. The exponents are those of its smallest and largest normal values.
struct FloatFormat {
    int digits;
    int minExponent;
    int maxExponent;

    static FloatFormat of(Type type);
    Real smallestNormal() const;
    Real smallestDenormal() const;
    // At a power of two, the smaller of the distances to its neighbours.
    Real ulpAt(Real value) const;
};

// A value as a device holds it. All of this is integer or extended arithmetic, which no driver's change of the host's
// rounding or flushing reaches.
struct Number {
    Type type = Type::UInt;
    Bits bits = 0;

    // An integer type saturates, and takes a NaN as 0.
    static Number rounded(Type type, Real value, Rounding rounding = Rounding::NearestEven);
    static Number wrapped(Type type, Whole value);
    static Number at(Type type, const QByteArray& bytes, qint64 offset);

    Real real() const;
    Whole whole() const; // Of an integer type.
    bool isDenormal() const;
    // A floating-point zero, denormal, infinity or NaN.
    bool isSpecial() const;
    // With enough digits to tell it from its neighbours.
    QString text() const;
    void storeAt(QByteArray& bytes, qint64 offset) const;
};

} // namespace clgauge::conformance
