#pragma once

#include <QString>

#include <array>
#include <optional>

namespace clgauge {

// An enum that appears in files or on the command line has an overload of enumNames() beside it, which lists the
// stable names in the order of the values.
template<typename Enum>
QString idOf(Enum value)
{
    return QLatin1String(enumNames(value).at(static_cast<std::size_t>(value)));
}

template<typename Enum>
std::optional<Enum> enumFromId(QStringView id)
{
    constexpr auto names = enumNames(Enum{});
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (id == QLatin1String(names[i]))
            return static_cast<Enum>(i);
    }
    return std::nullopt;
}

} // namespace clgauge
