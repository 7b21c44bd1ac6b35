#pragma once

#include "core/model/packedcode.h"
#include "core/store/runstore.h"

namespace clgauge {

// The files of code that runs name: compressed, and each content once, however many runs share it. As with runs, a
// write never replaces a file with less, and never leaves one that cannot be read back.
class CodeStore
{
    Q_DECLARE_TR_FUNCTIONS(Store)

public:
    static constexpr qint64 usualLimit = 256 << 20;

    struct Restored {
        int count = 0;
        QStringList damaged; // Paths.
    };

    explicit CodeStore(const RunStore& runs = {}, qint64 limit = usualLimit);
    // That of the folder which the run was read from.
    static CodeStore beside(const Run& run);

    QString folder() const { return m_runsFolder + "/code"; }

    // Empty if it is not here, or is damaged.
    std::optional<QByteArray> find(const CodeId& id) const;
    // A sentence on why find() gives nothing.
    QString whyNotFound(const CodeId& id) const;
    // For a run that is read from a backup: its code is then found there too.
    void lookBeside(const Run& run);

    // Returns the record without the files that could not be kept, and with a note of why. To make room, it deletes
    // only what no saved run names.
    CodeRecord keep(CodeRecord record, const QList<PackedCode>& contents);

    // Copies the run's code from beside its file. The limit does not hold here, since such code cannot be made again.
    // Throws an Error if it cannot be written.
    Restored restore(const Run& run) const;

private:
    // Empty if there is no such file, or it cannot be read.
    static std::optional<PackedCode> read(const QString& folder, const CodeId& id);
    // Why it is not kept, if so.
    SavedText keep(const PackedCode& code);
    bool hasRoomFor(qint64 bytes);
    void deleteUnnamed() const;
    qint64 bytesOnDisk() const;

    QString m_runsFolder;
    QStringList m_otherFolders;
    qint64 m_limit;
    std::optional<qint64> m_bytes;
    bool m_hasDeleted = false;
};

} // namespace clgauge
