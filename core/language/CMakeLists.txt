clgauge_layer(language USES model)

# The tools are called directly, since the arguments of qt_add_translations() differ between versions of Qt 6.
set(compiled_files "")
set(update_commands "")
foreach(language en de ru zh_CN)
    set(source ${PROJECT_SOURCE_DIR}/translations/clgauge_${language}.ts)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/clgauge_${language}.qm)
    add_custom_command(OUTPUT ${compiled} COMMAND Qt6::lrelease -silent -nounfinished ${source} -qm ${compiled}
        DEPENDS ${source} VERBATIM)
    list(APPEND compiled_files ${compiled})

    # English needs only the plural forms.
    list(APPEND update_commands COMMAND Qt6::lupdate app core ui -I . -locations none -no-obsolete
        -disable-heuristic similartext)
    if(language STREQUAL en)
        list(APPEND update_commands -pluralonly)
    endif()
    list(APPEND update_commands -ts ${source})
endforeach()

qt_add_resources(clgauge_language translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_files})
add_custom_target(update_translations ${update_commands} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} VERBATIM)
