#include "core/formats/import/clpeak/clpeakentries.h"
#include "core/formats/import/embeddedjson.h"
#include "core/formats/import/pastedtext.h"
#include "core/formats/import/readers.h"
#include "core/model/text.h"

#include <QJsonArray>

namespace clgauge::importing {
namespace {

// Takes each field from the first of these objects that has it.
ClpeakEntry entryFromJson(std::initializer_list<QJsonValue> objects)
{
    return ClpeakEntry::from([&](const QString& name) {
        const auto* found =
            std::ranges::find_if(objects, [&](const QJsonValue& json) { return !json[name].isUndefined(); });
        return found == objects.end() ? QString() : (*found)[name].toVariant().toString();
    });
}

// Format 2, and the bare array of the builds before it.
void readFlatJson(const QJsonDocument& document, qsizetype position, Findings& findings)
{
    const QString version = document.isArray() ? "1.1.7 to 2.0.0" : document["clpeak_version"].toString();
    ClpeakEntries entries(findings, position, version, document["os"].toString());
    for (const QJsonValue device : document["devices"].toArray()) {
        const ClpeakEntry identity = entryFromJson({device});
        for (const QJsonValue property : device["props"].toArray())
            entries.addProperty(identity, property["k"].toString(), property["v"].toString());
    }
    for (const QJsonValue row : document.isArray() ? document.array() : document["entries"].toArray())
        entries.add(entryFromJson({row}));
    entries.finish();
}

// Formats 3 and 4: devices > tests > metrics. With 4, clpeak was renamed XpuPeak.
void readJsonTree(const QJsonDocument& root, qsizetype position, Findings& findings)
{
    ClpeakEntries entries(findings, position, root["clpeak_version"].toString(root["generator"]["version"].toString()),
                          root["host"]["os"].toString(root["system"]["os"]["name"].toString()));
    entries.blank.created = QDateTime::fromString(root["generated_at"].toString(), Qt::ISODate);
    if (root["cancelled"].toBool() || root["schema"].toString().endsWith(u"partial"))
        entries.blank.state = RunState::Cancelled;
    for (const QJsonValue device : root["devices"].toArray()) {
        const QJsonObject identity{{"backend", device["backend"]},
                                   {"platform", device["platform"]},
                                   {"device", device["name"]},
                                   {"driver", device["driver"]}};
        entries.blank.device.type = enumFromId<DeviceType>(device["type"].toString()).value_or(DeviceType::Unknown);
        const ClpeakEntry ofDevice = entryFromJson({identity});
        for (const QJsonValue property : device["properties"].toArray())
            entries.addProperty(ofDevice, property["key"].toString(), property["value"].toString());
        for (const QJsonValue test : device["tests"].toArray()) {
            const QString testId =
                joined({cleanName(test["id"].toString()), cleanName(test["variant"].toString())}, "@");
            for (const QJsonValue metric : test["metrics"].toArray())
                entries.add(
                    entryFromJson({QJsonObject{{"test", testId}, {"metric", metric["id"]}}, identity, metric, test}));
        }
        entries.finish();
    }
    for (const QJsonValue line : root["log"].toArray()) {
        if (line["level"] == "error" && apiOfBackend(line["backend"].toString()))
            findings.skip(Findings::tr("clpeak logged an error: \"%1\".").arg(cleanName(line["message"].toString())));
    }
}

} // namespace

void readClpeakJson(Findings& findings)
{
    static const QRegularExpression signature(R"re("(?:clpeak_version|metric)"\s*+:|"(?:cl|xpu)peak/run)re");
    static const QRegularExpression bareInfinity(R"(("value"\s*+:\s*+)(-?(?:inf|nan))\b)");
    if (!findings.text().contains(signature))
        return;
    // Quotes make the text longer, so positions after them are a little off.
    const QString text = replaced(findings.text(), bareInfinity, [](const QRegularExpressionMatch& match) {
        return match.captured(1) + u'"' + match.captured(2) + u'"';
    });
    for (const EmbeddedJson& json : findJson(text)) {
        const qsizetype position = json.text.begin() - text.cbegin();
        const int format = json.document["format_version"].toVariant().toInt();
        findings.use(QStringView(findings.text()).mid(std::min(position, findings.text().size()), json.text.size()));
        if (json.error.error != QJsonParseError::NoError) {
            findings.skip(Findings::tr("The JSON is damaged: %1 at byte %2.")
                              .arg(json.error.errorString(), QString::number(json.error.offset)));
        } else if (format > 4) {
            findings.skip(laterClpeakFormat(format));
        } else {
            (format > 2 ? readJsonTree : readFlatJson)(json.document, position, findings);
        }
    }
}

} // namespace clgauge::importing
