#pragma once

#include <QJsonDocument>

namespace clgauge::importing {

struct EmbeddedJson {
    QStringView text; // Of a damaged document, as far as its lines look like JSON.
    QJsonDocument document;
    QJsonParseError error;
};

// The JSON documents in a text, between which may stand fences, prose and logs. Throws an Error past maxRunsPerFile.
QList<EmbeddedJson> findJson(const QString& text);

} // namespace clgauge::importing
