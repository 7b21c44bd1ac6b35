#pragma once

#include "core/model/json/schema.h"
#include "core/model/privacy/secrets.h"

namespace clgauge {

// Goes through every text of a value by way of the run format's own list of fields, so that a new field is covered
// too. Unless the value is const, each text is replaced with what the function returns.
struct TextVisitor {
    using Rewrite = std::function<QString(const QString& key, const QString& text)>;

    Rewrite rewrite;
    Rewrite rewriteVariable;

    template<typename T>
    void required(const char* key, T& value)
    {
        (*this)(key, value);
    }

    template<typename T>
    void operator()(const char* key, T& value)
    {
        if (qstrcmp(key, "id") != 0)
            visit(key, value);
    }

    void rest(json::Is<QJsonObject> auto& unknown) const
    {
        if (!unknown.isEmpty())
            assign(unknown, rewriteJson({}, unknown).toObject());
    }

    template<typename T>
    void visit(const char* key, T& value)
    {
        if constexpr (json::Is<T, QString>) {
            if (!value.isEmpty())
                assign(value, rewrite(key, value));
        } else if constexpr (json::Is<T, CardKey>) {
            QStringList parts = value.text.split(u'|');
            visit(key, parts);
            assign(value.text, parts.join(u'|'));
        } else if constexpr (json::Is<T, Environment>) {
            Environment rewritten;
            for (const auto& [name, text] : std::as_const(value).asKeyValueRange())
                rewritten.insert(rewrite({}, name), rewriteVariable(name, text));
            assign(value, rewritten);
        } else if constexpr (json::Is<T, Capability>) {
            assign(value.value, rewrite(value.query + u' ' + value.label, value.value));
            fields(*this, value);
        } else if constexpr (json::Is<T, QJsonArray>) {
            if (value.size() > 1)
                assign(value, rewriteCode(key, value));
        } else if constexpr (json::isOptional<std::remove_const_t<T>>) {
            if (value)
                visit(key, *value);
        } else if constexpr (json::isList<std::remove_const_t<T>>) {
            for (auto& item : value)
                visit(key, item);
        } else if constexpr (requires { value.unknown; }) {
            fields(*this, value);
        }
    }

private:
    template<typename T>
    static void assign(T& value, const std::remove_const_t<T>& rewritten)
    {
        if constexpr (!std::is_const_v<T>)
            value = rewritten;
    }

    // A SavedText's code, which leads each list, is ours. Its arguments may be anybody's.
    QJsonArray rewriteCode(const QString& key, QJsonArray code) const
    {
        for (qsizetype i = 1; i < code.size(); ++i)
            code[i] = code[i].isArray() ? rewriteCode(key, code[i].toArray()) : rewriteJson(key, code[i]);
        return code;
    }

    QJsonValue rewriteJson(const QString& key, const QJsonValue& value) const
    {
        if (value.isString())
            return rewrite(key, value.toString());
        if (value.isDouble() && isIdentifierName(key))
            return rewrite(key, QString::number(value.toInteger()));
        if (value.isArray()) {
            QJsonArray array;
            for (const auto& item : value.toArray())
                array << rewriteJson(key, item);
            return array;
        }
        if (!value.isObject())
            return value;
        const QJsonObject original = value.toObject();
        QJsonObject object;
        for (auto field = original.begin(); field != original.end(); ++field)
            object.insert(rewrite({}, field.key()), rewriteJson(field.key(), field.value()));
        return object;
    }
};

} // namespace clgauge
