#include "core/runner/problems/basics/mappedfile.h"

#include "core/runner/harness/failure.h"

namespace clgauge::problems {

MappedFile::MappedFile(const TransferPattern& pattern, qint64 bytes)
{
    QByteArray periods(64 * 4 * patternPeriod, Qt::Uninitialized);
    pattern.fill(reinterpret_cast<std::byte*>(periods.data()), periods.size());
    bool isWritten = m_file.open() && QFile::remove(m_file.fileName());
    m_file.setAutoRemove(false);
    for (qint64 left = bytes + TransferPattern::lastOffset; isWritten && left > 0; left -= periods.size())
        isWritten = m_file.write(periods) == periods.size();
    if (!isWritten || !m_file.flush())
        throw harness::Failure(Status::Cancelled, Phrase::NoRoomForFiles);
}

void MappedFile::mapAfresh()
{
    if (m_mapping)
        m_file.unmap(m_mapping);
    m_mapping = m_file.map(0, m_file.size(), QFile::MapPrivateOption);
    if (!m_mapping)
        throw std::bad_alloc();
}

} // namespace clgauge::problems
