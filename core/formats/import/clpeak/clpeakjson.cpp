#include "core/formats/import/clpeak/clpeakentries.h"
#include "core/formats/import/pastedtext.h"
#include "core/formats/import/readers.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace clgauge::importing {
namespace {

ClpeakEntry entryFromJson(const QJsonValue& json)
{
    return ClpeakEntry::from([&](const QString& name) { return json[name].toVariant().toString(); });
}

void readJsonDocument(const QJsonDocument& document, qsizetype position, Findings& findings)
{
    const QJsonObject root = document.object();
    const int format = root["format_version"].toVariant().toInt();
    if (const QString schema = cleanName(root["schema"].toString()); format > 2 || schema.endsWith(u"peak/run")) {
        findings.skip(laterClpeakFormat(Findings::tr("JSON format %1 (\"%2\")")
                                            .arg(QString::number(format), schema.isEmpty() ? "clpeak" : schema)));
        return;
    }
    // The builds between 1.1.7 and 2.0.0 wrote a bare array.
    const QString version = document.isArray() ? QStringLiteral("1.1.7 to 2.0.0") : root["clpeak_version"].toString();
    ClpeakEntries entries(findings, position, version, root["os"].toString());
    const QJsonArray devices = root["devices"].toArray();
    for (const QJsonValue device : devices) {
        const ClpeakEntry identity = entryFromJson(device);
        const QJsonArray properties = device["props"].toArray();
        for (const QJsonValue property : properties)
            entries.addProperty(identity, property["k"].toString(), property["v"].toString());
    }
    const QJsonArray rows = document.isArray() ? document.array() : root["entries"].toArray();
    for (const QJsonValue row : rows)
        entries.add(entryFromJson(row));
    entries.finish();
}

} // namespace

void readClpeakJson(const QString& text, Findings& findings)
{
    static const QRegularExpression signature(R"re("(?:clpeak_version|metric)"\s*+:|"(?:cl|xpu)peak/run")re");
    static const QRegularExpression start(R"((?:\[\s*+)?\{\s*+"\w++"\s*+:)");
    static const QRegularExpression bareInfinity(R"(("value"\s*+:\s*+)(-?(?:inf|nan))\b)");
    if (!text.contains(signature))
        return;

    const QString quoted = QString(text).replace(bareInfinity, QStringLiteral("\\1\"\\2\""));
    const QByteArray utf8 = quoted.toUtf8();
    qsizetype position = 0;
    qsizetype byte = 0;
    int count = 0;
    for (const QRegularExpressionMatch& match : start.globalMatch(quoted)) {
        if (match.capturedStart() < position)
            continue;
        Findings::checkRunCount(++count);
        byte += QStringView(quoted).mid(position, match.capturedStart() - position).toUtf8().size();
        QByteArray json = QByteArray::fromRawData(utf8.constData() + byte, utf8.size() - byte);
        QJsonParseError error;
        QJsonDocument document = QJsonDocument::fromJson(json, &error);
        // That is, the document has ended, and a fence, prose or another document follows.
        if (error.error == QJsonParseError::GarbageAtEnd) {
            json = json.left(error.offset);
            document = QJsonDocument::fromJson(json, &error);
        }
        if (error.error != QJsonParseError::NoError) {
            findings.skip(Findings::tr("The JSON is damaged: %1 at byte %2.")
                              .arg(error.errorString(), QString::number(byte + error.offset)));
            return;
        }
        readJsonDocument(document, match.capturedStart(), findings);
        position = match.capturedStart() + QString::fromUtf8(json).size();
        byte += json.size();
    }
}

} // namespace clgauge::importing
