#include "core/protocol/inspection.h"

#include "core/model/notes/phrase.h"
#include "core/protocol/messages.h"

namespace clgauge::protocol {

void Inspected::attach(const QString& name, CodeFile::Kind kind, const QByteArray& content)
{
    if (content.isEmpty())
        return;
    const PackedCode packed = PackedCode::of(content);
    qint64 bytes = packed.bytes.size();
    for (const PackedCode& other : std::as_const(contents))
        bytes += other.bytes.size();
    // They travel as two digits a byte.
    if (content.size() > maxCodeFileBytes || 2 * bytes > maxLineBytes - (64 << 10)) {
        record.note = SavedText::sentences({record.note, {Phrase::CodeTooLarge, name}});
        return;
    }
    record.files.append({name, kind, packed.id});
    contents << packed;
}

} // namespace clgauge::protocol
