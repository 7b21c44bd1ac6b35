#include "core/formats/import/embeddedjson.h"

#include "core/formats/import/findings.h"

#include <QRegularExpression>

namespace clgauge::importing {
namespace {

qsizetype endOfJsonLines(QStringView text)
{
    for (const QStringView line : text.tokenize(u'\n')) {
        const QStringView start = line.trimmed().left(1);
        // Only a document's first line has its brace in the first column.
        const bool startsNext = line == u"{" && line.begin() != text.begin();
        if (startsNext || (!start.isEmpty() && !QStringView(u"\"{}[]>-0123456789").contains(start)))
            return line.begin() - text.begin();
    }
    return text.size();
}

} // namespace

QList<EmbeddedJson> findJson(const QString& text)
{
    static const QRegularExpression start(R"((?:\[\s*+)?\{\s*+"[$\w]++"\s*+:)");
    QList<EmbeddedJson> found;
    const QByteArray utf8 = text.toUtf8();
    qsizetype position = 0;
    qsizetype byte = 0;
    for (const QRegularExpressionMatch& match : start.globalMatch(text)) {
        if (match.capturedStart() < position)
            continue;
        Findings::checkRunCount(found.size() + 1);
        byte += QStringView(text).mid(position, match.capturedStart() - position).toUtf8().size();
        const QByteArray rest = QByteArray::fromRawData(utf8.constData() + byte, utf8.size() - byte);
        EmbeddedJson& json = found.emplaceBack(EmbeddedJson{QStringView(text).mid(match.capturedStart())});
        json.document = QJsonDocument::fromJson(rest, &json.error);
        if (json.error.error == QJsonParseError::GarbageAtEnd) {
            const QByteArray whole = rest.left(json.error.offset);
            json.document = QJsonDocument::fromJson(whole, &json.error);
            json.text.truncate(QString::fromUtf8(whole).size());
        } else if (json.error.error != QJsonParseError::NoError) {
            json.text.truncate(endOfJsonLines(json.text));
        }
        position = match.capturedStart() + json.text.size();
        byte += json.text.toUtf8().size();
    }
    return found;
}

} // namespace clgauge::importing
