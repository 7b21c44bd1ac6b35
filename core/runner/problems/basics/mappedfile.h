#pragma once

#include "core/runner/problems/basics/transfers.h"

#include <QTemporaryFile>

namespace clgauge::problems {

// The source of transfers in a file that has no name, so that nothing is left of it however the runner ends.
class MappedFile
{
public:
    // Throws a Failure if there is no room for it.
    MappedFile(const TransferPattern& pattern, qint64 bytes);

    // Maps it privately and writably, as loaders of models do. No page of a fresh mapping has been touched.
    void mapAfresh();
    std::byte* data() const { return reinterpret_cast<std::byte*>(m_mapping); }

private:
    QTemporaryFile m_file;
    uchar* m_mapping = nullptr;
};

} // namespace clgauge::problems
