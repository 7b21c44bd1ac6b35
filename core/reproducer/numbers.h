#pragma once

#include <QByteArrayView>
#include <QString>

#include <vector>

namespace clgauge::reproducer {

struct NumberType {
    enum class Kind { Unsigned, Signed, Real };

    Kind kind = Kind::Unsigned;
    int bytes = 1;

    // What C has no type for, such as a half, is taken by its bits.
    template<typename T>
    static constexpr NumberType of()
    {
        if (std::is_floating_point_v<T>)
            return {Kind::Real, sizeof(T)};
        return {std::is_integral_v<T> && std::is_signed_v<T> ? Kind::Signed : Kind::Unsigned, sizeof(T)};
    }

    QString nameInC() const
    {
        if (kind == Kind::Real)
            return bytes == sizeof(float) ? "float" : "double";
        return QStringLiteral("%1int%2_t").arg(kind == Kind::Unsigned ? "u" : "").arg(8 * bytes);
    }
};

// A view of numbers of any one type.
struct Numbers {
    template<typename T>
    Numbers(const std::vector<T>& values)
        : type(NumberType::of<T>())
        , bytes(reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T))
    {
    }

    qint64 count() const { return bytes.size() / type.bytes; }

    NumberType type;
    QByteArrayView bytes;
};

} // namespace clgauge::reproducer
