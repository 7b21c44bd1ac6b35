#pragma once

#include <QStringList>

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
QList<Enum> everyValueOf()
{
    QList<Enum> values;
    for (std::size_t i = 0; i < enumNames(Enum{}).size(); ++i)
        values << static_cast<Enum>(i);
    return values;
}

// "text, csv, json"
template<typename Enum>
QString everyIdOf()
{
    constexpr auto names = enumNames(Enum{});
    return QStringList(names.begin(), names.end()).join(QLatin1String(", "));
}

// In any letter case.
template<typename Enum>
std::optional<Enum> enumFromId(QStringView id)
{
    constexpr auto names = enumNames(Enum{});
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (id.compare(QLatin1String(names[i]), Qt::CaseInsensitive) == 0)
            return static_cast<Enum>(i);
    }
    return std::nullopt;
}

} // namespace clgauge
