#pragma once

#include <QString>

namespace clgauge {

// A driver's library, loaded the way the ICD loader does it. It stays loaded, since few drivers survive unloading.
class DriverLibrary
{
public:
    explicit DriverLibrary(const QString& name);

    // Both empty if it cannot be loaded.
    QString path() const;
    QString buildId() const; // The GNU build id, or else a hash of the file; in hexadecimal.

    // The loader skips a driver without a word. This asks the library itself, and is empty if that finds no fault.
    QString whyNoPlatform() const;

private:
    void* m_handle;
    QString m_loadError;
};

} // namespace clgauge
