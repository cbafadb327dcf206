/** In a build's folder: the packages that any of its code, styles or fonts came from, as paths from the root. */
export const PACKAGES_FILE = '.packages.json'

export const NOTICES = 'THIRD-PARTY-NOTICES.txt'
