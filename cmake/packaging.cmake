set(packaging ${PROJECT_SOURCE_DIR}/resources/packaging)
set(generated ${PROJECT_BINARY_DIR}/packaging)

set(CPACK_PACKAGE_CONTACT "The clgauge developers <clgauge@example.org>" CACHE STRING "Whoever ships the package")
set(CPACK_PACKAGE_DESCRIPTION [[
clgauge measures OpenCL and Vulkan devices, checks every result, and says what
a driver change made faster, slower or broken. It survives drivers that crash
or hang, and exports charts and tables for forum posts and bug reports.]])
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION utils)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What no linker sees: Qt's platform plug-ins, and a font for charts.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-wayland, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "mesa-vulkan-drivers | vulkan-icd, libvulkan1, libdrm2, pci.ids, pocl-opencl-icd | opencl-icd, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "clpeak, fonts-noto-cjk, libclblast1")

# Debian wants manuals and the changelog compressed, without a time stamp.
configure_file(${packaging}/changelog.in ${generated}/changelog @ONLY)
configure_file(${packaging}/clgauge.1 ${generated}/clgauge.1 COPYONLY)
configure_file(${packaging}/clgauge-runner.1 ${generated}/clgauge-runner.1 COPYONLY)
execute_process(COMMAND gzip -9nkf changelog clgauge.1 clgauge-runner.1
    WORKING_DIRECTORY ${generated} COMMAND_ERROR_IS_FATAL ANY)

install(TARGETS clgauge clgauge-runner)
install(FILES ${packaging}/clgauge.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${packaging}/org.clgauge.clgauge.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ${packaging}/clgauge.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME clgauge)
install(FILES resources/icons/clgauge.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ${generated}/clgauge.1.gz ${generated}/clgauge-runner.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES README.md ${packaging}/copyright ${generated}/changelog.gz TYPE DOC)
install(DIRECTORY docs TYPE DOC)

include(CPack)
