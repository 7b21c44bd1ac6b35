#pragma once

#include <QList>
#include <QString>

// Values as C writes them. Whatever a text holds, it stays text.
namespace clgauge::reproducer {

// One literal for each of its lines.
QString stringLiteral(const QString& text);

// "{1024, 8}"
QString sizesLiteral(const QList<qint64>& sizes);

// The Stretches that memory.c unpacks. Test data mostly repeats, so megabytes of it take a few lines.
QString stretchesLiteral(QByteArrayView bytes);

} // namespace clgauge::reproducer
