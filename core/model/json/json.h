#pragma once

#include "core/model/enumnames.h"
#include "core/model/error.h"
#include "core/model/ids.h"
#include "core/model/texts.h"
#include "core/model/unit.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QJsonArray>
#include <QJsonObject>
#include <QMap>

#include <concepts>

// Maps value types to QJson and back. A type takes part through one fields() overload, which serves both ways.
namespace clgauge::json {

template<typename T, typename Plain>
concept Is = std::same_as<std::remove_const_t<T>, Plain>;

template<typename T>
inline constexpr bool isList = false;
template<typename T>
inline constexpr bool isList<QList<T>> = true;
template<typename T>
inline constexpr bool isMap = false;
template<typename T>
inline constexpr bool isMap<QMap<QString, T>> = true;
template<typename T>
inline constexpr bool isOptional = false;
template<typename T>
inline constexpr bool isOptional<std::optional<T>> = true;
template<typename T>
inline constexpr bool isId = false;
template<typename Kind>
inline constexpr bool isId<Id<Kind>> = true;

template<typename T>
QJsonValue encode(const T& value);
template<typename T>
T decode(const QJsonValue& json, const char* key);

inline void expect(bool condition, const char* key)
{
    if (!condition) {
        throw Error(ModelText::tr("the field \"%1\" is missing or has an unexpected value").arg(QLatin1String(key)));
    }
}

struct Writer {
    QJsonObject object;

    template<typename T>
    void required(const char* key, const T& value)
    {
        object.insert(QLatin1String(key), encode(value));
    }

    template<typename T>
    void operator()(const char* key, const T& value)
    {
        if constexpr (requires { value.isEmpty(); }) {
            if (value.isEmpty())
                return;
        }
        if (const QJsonValue json = encode(value); !json.isNull())
            object.insert(QLatin1String(key), json);
    }

    void rest(const QJsonObject& unknown)
    {
        for (auto field = unknown.begin(); field != unknown.end(); ++field)
            object.insert(field.key(), field.value());
    }
};

struct Reader {
    QJsonObject object;

    template<typename T>
    void required(const char* key, T& value)
    {
        value = decode<T>(object.take(QLatin1String(key)), key);
    }

    template<typename T>
    void operator()(const char* key, T& value)
    {
        if (const QJsonValue json = object.take(QLatin1String(key)); !json.isUndefined() && !json.isNull())
            value = decode<T>(json, key);
    }

    void rest(QJsonObject& unknown) const
    {
        if (!object.isEmpty())
            unknown = object;
    }
};

template<typename T>
QJsonValue encode(const T& value)
{
    if constexpr (std::is_enum_v<T>) {
        return idOf(value);
    } else if constexpr (std::is_arithmetic_v<T> || Is<T, QString> || Is<T, QJsonArray>) {
        return value;
    } else if constexpr (Is<T, Unit>) {
        return value.symbol;
    } else if constexpr (isId<T>) {
        return value.text;
    } else if constexpr (Is<T, QDateTime>) {
        // The text is empty for no time, and for one that UTC moves out of the years 1 to 9999.
        const QString text = value.toUTC().toString(Qt::ISODateWithMs);
        return text.isEmpty() ? QJsonValue() : QJsonValue(text);
    } else if constexpr (isOptional<T>) {
        return value ? encode(*value) : QJsonValue();
    } else if constexpr (isList<T>) {
        QJsonArray array;
        for (const auto& item : value)
            array.append(encode(item));
        return array;
    } else if constexpr (isMap<T>) {
        QJsonObject object;
        for (const auto& [key, item] : value.asKeyValueRange())
            object.insert(key, encode(item));
        return object;
    } else {
        Writer writer;
        fields(writer, value);
        return writer.object;
    }
}

template<typename T>
T decodeScalar(const QJsonValue& json, const char* key)
{
    if constexpr (std::is_enum_v<T>) {
        const auto value = enumFromId<T>(json.toString());
        expect(value.has_value(), key);
        return *value;
    } else if constexpr (Is<T, bool>) {
        expect(json.isBool(), key);
        return json.toBool();
    } else if constexpr (Is<T, double>) {
        expect(json.isDouble(), key);
        return json.toDouble();
    } else if constexpr (std::is_integral_v<T>) {
        expect(json.toInteger(0) == json.toInteger(1) && std::in_range<T>(json.toInteger()), key);
        return static_cast<T>(json.toInteger());
    } else if constexpr (Is<T, QDateTime>) {
        auto time = QDateTime::fromString(json.toString(), Qt::ISODateWithMs);
        expect(time.isValid(), key);
        return time;
    } else {
        expect(json.isString(), key);
        return T{json.toString()};
    }
}

template<typename T>
T decode(const QJsonValue& json, const char* key)
{
    if constexpr (std::is_scalar_v<T> || Is<T, QString> || Is<T, Unit> || isId<T> || Is<T, QDateTime>) {
        return decodeScalar<T>(json, key);
    } else if constexpr (Is<T, QJsonArray>) {
        expect(json.isArray(), key);
        return json.toArray();
    } else if constexpr (isOptional<T>) {
        return decode<typename T::value_type>(json, key);
    } else if constexpr (isList<T>) {
        expect(json.isArray(), key);
        const QJsonArray array = json.toArray();
        T list;
        list.reserve(array.size());
        for (const auto& item : array)
            list.append(decode<typename T::value_type>(item, key));
        return list;
    } else if constexpr (isMap<T>) {
        expect(json.isObject(), key);
        const QJsonObject object = json.toObject();
        T map;
        for (auto field = object.begin(); field != object.end(); ++field)
            map.insert(field.key(), decode<typename T::mapped_type>(field.value(), key));
        return map;
    } else {
        expect(json.isObject(), key);
        Reader reader{json.toObject()};
        T value;
        fields(reader, value);
        return value;
    }
}

} // namespace clgauge::json
