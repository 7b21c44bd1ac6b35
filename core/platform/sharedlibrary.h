#pragma once

#include <QString>

namespace clgauge::platform {

// A library, loaded the way drivers' loaders do it. It stays loaded, since few drivers survive unloading.
class SharedLibrary
{
public:
    explicit SharedLibrary(const QString& name);

    // The system's own words; empty if it was loaded. If not, so is all that follows.
    QString loadError() const { return m_loadError; }
    QString path() const;
    QByteArray linkersBuildId() const;
    void* resolve(const char* symbol) const;

private:
    void* m_handle;
    QString m_loadError;
};

bool isLoaded(const QString& name);

// The real file of the loaded library that holds this function.
QString libraryPathOf(QFunctionPointer function);

} // namespace clgauge::platform
