#include "core/reproducer/literals.h"

#include <QHash>
#include <QStringList>

#include <cstring>

namespace clgauge::reproducer {
namespace {

constexpr qsizetype shortestRepeat = 32;

QString stretchLiteral(QByteArrayView bytes, qsizetype distance, qsizetype length)
{
    constexpr qsizetype lineLength = 112;
    const QByteArray digits = bytes.toByteArray().toBase64(QByteArray::OmitTrailingEquals);
    QByteArrayList lines;
    for (qsizetype at = 0; at < digits.size(); at += lineLength)
        lines << digits.mid(at, lineLength);
    return "    {\"" + QString::fromLatin1(lines.join("\"\n     \""))
           + QStringLiteral("\", %1, %2},\n").arg(distance).arg(length);
}

// How far the bytes from `at` on repeat those from `earlier` on.
qsizetype repeatLength(QByteArrayView bytes, qsizetype earlier, qsizetype at)
{
    qsizetype length = 0;
    for (const qsizetype step : {4096, 32, 4}) {
        while (at + length + step <= bytes.size()
               && std::memcmp(bytes.data() + earlier + length, bytes.data() + at + length, step) == 0)
            length += step;
    }
    return length;
}

} // namespace

QString stringLiteral(const QString& text)
{
    const QByteArray bytes = text.toUtf8();
    QByteArray literal = "\"";
    for (qsizetype i = 0; i < bytes.size(); ++i) {
        const auto byte = static_cast<uchar>(bytes[i]);
        const bool mayMakeTrigraph = byte == '?' && literal.endsWith('?');
        if (byte == '\n')
            literal += i + 1 < bytes.size() ? "\\n\"\n    \"" : "\\n";
        else if (byte == '"' || byte == '\\' || mayMakeTrigraph)
            literal.append('\\').append(bytes[i]);
        else if (byte < ' ' || byte > '~')
            literal += '\\' + QByteArray::number(byte, 8).rightJustified(3, '0');
        else
            literal += bytes[i];
    }
    return QString::fromLatin1(literal + '"');
}

QString sizesLiteral(const QList<qint64>& sizes)
{
    QStringList numbers;
    for (const qint64 size : sizes.mid(0, 3))
        numbers << QString::number(size);
    return u'{' + (numbers.isEmpty() ? "0" : numbers.join(u", ")) + u'}';
}

QString stretchesLiteral(QByteArrayView bytes)
{
    QString literal = "{\n";
    QHash<QByteArrayView, qsizetype> lastSeen;
    qsizetype written = 0;
    for (qsizetype at = 0; at + shortestRepeat <= bytes.size();) {
        const QByteArrayView window = bytes.sliced(at, shortestRepeat);
        const qsizetype earlier = lastSeen.value(window, -1);
        if (earlier < 0) {
            lastSeen.insert(window, at);
            at += 4;
            continue;
        }
        const qsizetype length = repeatLength(bytes, earlier, at);
        literal += stretchLiteral(bytes.sliced(written, at - written), at - earlier, length);
        lastSeen.insert(window, at);
        written = at += length;
    }
    if (written < bytes.size() || bytes.isEmpty())
        literal += stretchLiteral(bytes.sliced(written), 0, 0);
    return literal + u'}';
}

} // namespace clgauge::reproducer
