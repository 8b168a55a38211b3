# Builds a catalogue for each language into the editor: Escarp's text, with that of Qt's own dialogs and key names.
find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

file(GLOB sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/escarp_*.ts)
foreach(source IN LISTS sources)
    string(REGEX REPLACE ".*_(.+)\\.ts$" "\\1" code ${source})
    find_file(ESCARP_QT_CATALOGUE_${code} qtbase_${code}.qm
        PATHS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS} ${QT_HOST_PATH}/${QT6_HOST_INFO_TRANSLATIONSDIR}
        DOC "Qt's own translations, which are built into the editor" NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    set(catalogue ${CMAKE_CURRENT_BINARY_DIR}/${code}.qm)
    add_custom_command(OUTPUT ${catalogue} DEPENDS ${source} VERBATIM
        COMMAND Qt6::lconvert -no-untranslated -i ${source} -i ${ESCARP_QT_CATALOGUE_${code}} -o ${catalogue})
    list(APPEND catalogues ${catalogue})
endforeach()
qt_add_resources(escarp_editor languages PREFIX /languages BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
