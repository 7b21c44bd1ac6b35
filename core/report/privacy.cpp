#include "core/report/privacy.h"

#include "core/analysis/devicematch.h"
#include "core/model/json/schema.h"

#include <QSysInfo>

namespace clgauge {
namespace {

// Rewrites every text of a value by way of the run format's own list of fields, so that a new field is covered too.
struct TextVisitor {
    std::function<QString(const QString& key, const QString& text)> rewrite;

    template<typename T>
    void required(const char* key, T& value)
    {
        (*this)(key, value);
    }

    template<typename T>
    void operator()(const char* key, T& value)
    {
        const QLatin1String name(key);
        if (name != u"id")
            visit(name, value);
    }

    void rest(QJsonObject& unknown) const
    {
        if (!unknown.isEmpty())
            unknown = rewriteJson({}, unknown).toObject();
    }

    template<typename T>
    void visit(const QString& key, T& value)
    {
        if constexpr (json::Is<T, QString>) {
            value = rewrite(key, value);
        } else if constexpr (json::Is<T, CardKey>) {
            visit(key, value.text);
        } else if constexpr (json::Is<T, Environment>) {
            Environment rewritten;
            for (const auto& [name, text] : std::as_const(value).asKeyValueRange())
                rewritten.insert(rewrite({}, name), rewrite(name, text));
            value = rewritten;
        } else if constexpr (json::Is<T, Capability>) {
            value.value = rewrite(value.query + u' ' + value.label, value.value);
            fields(*this, value);
        } else if constexpr (json::Is<T, QJsonArray>) {
            // A SavedText's code, which leads each list, is ours. Its arguments may be anybody's.
            for (qsizetype i = 1; i < value.size(); ++i) {
                QJsonArray inner = value[i].toArray();
                visit(key, inner);
                value[i] = value[i].isArray() ? inner : rewriteJson(key, value[i]);
            }
        } else if constexpr (json::isOptional<T>) {
            if (value)
                visit(key, *value);
        } else if constexpr (json::isList<T>) {
            for (auto& item : value)
                visit(key, item);
        } else if constexpr (requires { value.unknown; }) {
            fields(*this, value);
        }
    }

    QJsonValue rewriteJson(const QString& key, const QJsonValue& value) const
    {
        if (value.isString())
            return rewrite(key, value.toString());
        if (value.isDouble() && Anonymizer::isPrivateKey(key))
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

// Keys and texts repeat thousands of times in a run.
template<typename Result>
auto memoized(std::function<Result(const QString&)> function)
{
    return [function, known = QHash<QString, Result>()](const QString& text) mutable {
        const auto found = known.constFind(text);
        return found != known.cend() ? *found : *known.insert(text, function(text));
    };
}

void learnFrom(Run& run, Identity& identity)
{
    auto isPrivateKey = memoized<bool>(Anonymizer::isPrivateKey);
    auto learn = memoized<QString>([&](const QString& text) {
        clgauge::learnFrom(text, identity);
        return text;
    });
    TextVisitor{[&](const QString& key, const QString& text) {
        // An identifier may also turn up in a log, with or without its hyphens.
        constexpr int maxSecrets = 64;
        const bool isIdentifier =
            text.size() < 100 && !text.contains(u' ') && std::ranges::any_of(text, [](QChar c) { return c.isDigit(); });
        if (isPrivateKey(key) && isIdentifier && identity.secrets.size() < maxSecrets)
            identity.secrets << text << QString(text).remove(u'-');
        return learn(text);
    }}.visit({}, run);
}

// A user may have typed a device's name, so of that only the model's number counts.
QStringList publicWordsOf(const Run& run)
{
    QStringList words = run.device.name.split(QRegularExpression("[ (),-]")).filter(QRegularExpression("\\d"));
    words << QStringList{run.system.cpu, run.device.boardName}.join(u' ').split(QRegularExpression("[ ()-]"));
    return words << run.system.distribution.section(u' ', 0, 0);
}

void removeFrom(Run& run, const Identity& identity)
{
    const Tool tool = run.tool;
    auto isPrivateKey = memoized<bool>(Anonymizer::isPrivateKey);

    // It may be a whole mail, with other people's names and words.
    run.originalText.clear();
    run.measuredBy = {};
    run.sourcePath.clear();
    removeUuid(run);

    const Anonymizer anonymizer(identity, publicWordsOf(run));
    auto clean = memoized<QString>([&](const QString& text) { return anonymizer.text(text); });
    TextVisitor{[&](const QString& key, const QString& text) {
        return isPrivateKey(key) && !text.isEmpty() ? Anonymizer::removed() : clean(text);
    }}.visit({}, run);

    run.tool.name = tool.isClgauge() ? tool.name : run.tool.name;
}

} // namespace

QList<Run> anonymized(QList<Run> runs, Identity identity)
{
    for (Run& run : runs)
        learnFrom(run, identity);
    for (Run& run : runs)
        removeFrom(run, identity);
    return runs;
}

Run anonymized(const Run& run, Identity identity)
{
    return anonymized(QList{run}, std::move(identity)).first();
}

QString anonymized(const QString& text, Identity identity)
{
    clgauge::learnFrom(text, identity);
    return Anonymizer(identity, {QSysInfo::productType()}).text(text);
}

} // namespace clgauge
