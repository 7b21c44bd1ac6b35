#include "core/platform/filecontent.h"

#include "core/model/error.h"
#include "core/platform/files.h"
#include "core/platform/texts.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QSaveFile>

namespace clgauge {
namespace {

// Bytes from 0x80 on stand as the private characters from U+F780 on.
constexpr char16_t escapedBytes = 0xf700;

[[noreturn]] void failToWrite(const QString& path, const QString& cause)
{
    throw Error(PlatformText::tr("Cannot write %1: %2.").arg(path, cause));
}

void writeStream(const QString& path, const QByteArray& content)
{
    QFile file(path);
    const auto mode = QIODevice::WriteOnly | QIODevice::Unbuffered;
    // Opening a descriptor's path again would write over what it has written, if that leads to a file.
    const std::optional<int> descriptor = platform::descriptorAt(nativePath(path));
    if (!(descriptor ? file.open(*descriptor, mode) : file.open(mode)) || file.write(content) != content.size())
        failToWrite(path, causeOfFailure(file));
}

} // namespace

QByteArray readFile(const QString& path, qint64 limit)
{
    QFile file(path);
    const auto close = [](std::FILE* opened) { std::fclose(opened); };
    const std::filesystem::path native = nativePath(path);
    const std::unique_ptr<std::FILE, decltype(close)> misnamed(
        native == file.filesystemFileName() ? nullptr : std::fopen(native.c_str(), "rb"));
    std::FILE* stream = path == u"-" ? stdin : misnamed.get();
    if (!(stream ? file.open(stream, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)))
        throw Error(PlatformText::tr("Cannot read %1: %2.").arg(path, file.errorString()));
    QByteArray content;
    // In pieces, since pipes and devices have no size to ask for.
    while (content.size() <= limit) {
        const QByteArray piece = file.read(256 << 10);
        if (piece.isEmpty())
            break;
        content += piece;
    }
    if (file.error() != QFile::NoError)
        throw Error(PlatformText::tr("Cannot read %1: %2.").arg(path, file.errorString()));
    if (content.size() > limit)
        throw Error(PlatformText::tr("%1 is larger than the limit of %2 MiB.").arg(path, QString::number(limit >> 20)));
    return content;
}

void writeFile(const QString& path, const QByteArray& content)
{
    if (isStream(path)) {
        writeStream(path, content);
        return;
    }
    QSaveFile file(path);
    // Qt 6.4's commit() overlooks a failure to write what is still buffered, so flush first.
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() || !file.flush() || !file.commit())
        failToWrite(path, causeOfFailure(file));
}

void checkWritable(const QString& path)
{
    // Opening a pipe waits for its reader, and closing it ends that.
    if (isStream(path)) {
        if (!platform::descriptorAt(nativePath(path)) && !QFileInfo(path).isWritable())
            failToWrite(path, qt_error_string(EACCES));
    } else if (QSaveFile file(path); !file.open(QIODevice::WriteOnly)) {
        failToWrite(path, file.errorString());
    }
}

QString causeOfFailure(const QFileDevice& file)
{
    // Qt knows no cause for a write that fails part of the way.
    return file.error() == QFile::NoError || file.error() == QFile::WriteError ? qt_error_string() : file.errorString();
}

bool isStream(const QString& path)
{
    std::error_code error;
    return is_other(nativePath(path), error) || platform::descriptorAt(nativePath(path));
}

bool isStandardOutput(const QString& path)
{
    return platform::descriptorAt(nativePath(path)) == 1;
}

QString pathText(const std::filesystem::path& path)
{
    const QByteArray bytes = QByteArray::fromStdString(path.string());
    if (bytes.isValidUtf8())
        return QString::fromUtf8(bytes);
    QString text;
    for (const uchar byte : bytes)
        text += QChar(byte < 0x80 ? byte : escapedBytes + byte);
    return text;
}

std::filesystem::path nativePath(const QString& text)
{
    std::string bytes;
    for (const char32_t character : text.toStdU32String()) {
        if (character >= escapedBytes + 0x80 && character <= escapedBytes + 0xff)
            bytes += static_cast<char>(character - escapedBytes);
        else
            bytes += QString::fromUcs4(&character, 1).toStdString();
    }
    return bytes;
}

QString readAttribute(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.read(64 << 10).constData()).trimmed() : QString();
}

} // namespace clgauge
