#include "core/model/packedcode.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace clgauge {
namespace {

CodeId codeIdOf(QByteArrayView content)
{
    return {QString::fromLatin1(QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex())};
}

} // namespace

QString shortHash(QByteArrayView bytes)
{
    return codeIdOf(bytes).text.left(12);
}

PackedCode PackedCode::of(const QByteArray& content)
{
    return {codeIdOf(content), qCompress(content, 3)};
}

std::optional<QByteArray> PackedCode::unpacked() const
{
    // qCompress() puts the unpacked size first, and qUncompress() allocates whatever that says.
    if (bytes.size() < 4 || qFromBigEndian<quint32>(bytes.constData()) > maxCodeFileBytes)
        return std::nullopt;
    const QByteArray content = qUncompress(bytes);
    return codeIdOf(content) == id ? std::optional(content) : std::nullopt;
}

} // namespace clgauge
